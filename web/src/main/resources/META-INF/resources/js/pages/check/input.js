// One text or file that was given to the checker. It is never changed, so Undo can keep it.
/** @import { Charset, Sample } from "../../shared/encoding/charsets.js" */
/** @import { Fault, Sources, Replay, Rule, Verdict } from "../../shared/net/types.js" */

/** @typedef {{board: number[][], rule: Rule, verdict: Verdict} & Sources} JudgedBoard */
/** @typedef {JudgedBoard | Replay | {error: Fault}} Entry one board or game of an input */

/**
 * @typedef {object} Input
 * @property {string} name the file's, or "" for text
 * @property {File | null} file goes to the server as bytes, until its text is edited
 * @property {Charset} [charset] the file's, if the visitor has named it
 * @property {Sample[]} [samples] to pick a charset by, while the file does not decode
 * @property {Sample[]} [assumed] the same, while `charset` is only the last file's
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

  text,
  entries: [],
  read: false,
});

/** @type {(file: File) => Input} */
export const fileInput = (file) => ({ ...textInput(""), name: file.name, file });

/**
 * What the box shows of a file. Text that did not decode is not shown, since an edit would keep the
 * damage; nor is a binary file.
 * @type {(file: File, charset?: Charset) => Promise<string>}
 */
export async function shownText(file, charset) {
  if (file.size > LARGEST_SHOWN_BYTES || /\.(lib|pos)$/i.test(file.name)) return "";
  const reader = new FileReader();
  await new Promise((done) => {
    reader.onloadend = done;
    reader.readAsText(file, charset);
  });
  const text = String(reader.result ?? "");
  return text.includes("\0") || text.includes("\uFFFD") ? "" : text;
}
