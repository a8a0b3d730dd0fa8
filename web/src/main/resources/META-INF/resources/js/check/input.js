// One text or file that was given to the checker. It is never changed, so Undo can keep it.
/** @import { Fault, Sources, Replay, Rule, Verdict } from "../site/types.js" */

/** @typedef {{board: number[][], rule: Rule, verdict: Verdict} & Sources} JudgedBoard */
/** @typedef {JudgedBoard | Replay | {error: Fault}} Entry one board or game of an input */

/**
 * @typedef {object} Input
 * @property {string} name the file's, or "" for text
 * @property {File | null} file goes to the server as bytes, until its text is edited
 * @property {ArrayBuffer | null} bytes the file's, if it is small enough to show
 * @property {string} text
 * @property {Entry[]} entries
 * @property {boolean} read false while `entries` are those of an earlier text or reading
 */

/** A larger file would make the text box sluggish, so it is read without being shown. */
const LARGEST_SHOWN_BYTES = 200_000;

/**
 * @param {string} text
 * @returns {Input}
 */
export const textInput = (text) => ({
  name: "",
  file: null,
  bytes: null,
  text,
  entries: [],
  read: false,
});

/**
 * @param {File} file
 * @returns {Promise<Input>}
 */
export async function fileInput(file) {
  const bytes = file.size > LARGEST_SHOWN_BYTES ? null : await file.arrayBuffer().catch(() => null);
  return inCharset({ ...textInput(""), name: file.name, file, bytes });
}

/**
 * The input with its file's text shown in this encoding. A binary file shows none.
 * @param {Input} input
 * @param {string} [charset]
 * @returns {Input}
 */
export function inCharset(input, charset) {
  if (!input.bytes) return input;
  const text = new TextDecoder(charset ?? byteOrder(input.bytes)).decode(input.bytes);
  const binary = text.includes("\0") || /\.(lib|pos)$/i.test(input.name);
  return { ...input, text: binary ? "" : text };
}

/** @param {ArrayBuffer} bytes */
function byteOrder(bytes) {
  const [first, second] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
