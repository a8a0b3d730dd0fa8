// Asking which encoding a file is in, or is to be in. Nothing here guesses: the visitor sees a line
// under each, and picks the one that reads well.
/** @import { Fault } from "../net/types.js" */
import { request } from "../net/api.js";
import { Stored } from "../storage/stored.js";
import { t } from "../texts/texts.js";
import { html, nothing, render } from "../view/lit.js";
import { press } from "../view/presses.js";
import { afterDraw } from "../view/screen.js";
import { dialog, dialogById, openDialog } from "../widgets/widgets.js";

/** Each under a name that Java and browsers both know. */
export const CHARSETS = /** @type {const} */ ([
  "UTF-8",
  "windows-949",
  "GBK",
  "Big5",
  "windows-31j",
  "windows-1251",
  "windows-1252",
]);

/** @typedef {(typeof CHARSETS)[number] | "UTF-16LE"} Charset */
/** @typedef {{charset: Charset, line?: string}} Sample */

/** The bytes of a sample before its first letter that is not ASCII, and from there on. */
const LEAD_IN_BYTES = 8;
const SAMPLE_BYTES = 48;
const DIALOG = "encoding";

/** The visitor's last answer. */
export const remembered = new Stored("encoding", /** @type {{charset?: Charset}} */ ({}), () => {});

/** @param {Fault} fault an error or a warning */
export const isWrongCharset = ({ code }) => code === "wrong-charset";

/**
 * One line of the file in each charset that can make text of it.
 * @param {File} file
 * @returns {Promise<Sample[]>}
 */
export async function samplesOf(file) {
  const line = await textBytes(file).then(tellingLine, () => undefined);
  const samples = CHARSETS.flatMap((charset) => {
    try {
      // As a stream, a character that the sample cuts in two is no error.
      const decoder = new TextDecoder(charset, { fatal: true });
      return { charset, line: decoder.decode(line, { stream: true }) };
    } catch {
      return [];
    }
  });
  return lastAnswerFirst(samples);
}

/**
 * A library's comments lie among its moves, so the server takes them out, byte for byte.
 * @param {File} file
 */
async function textBytes(file) {
  if (!/\.lib$/i.test(file.name)) return new Uint8Array(await file.arrayBuffer());
  const path = "/records/convert?to=sgf&charset=ISO-8859-1";
  /** @type {Blob} */
  const sgf = await request("POST", path, { body: file, accept: "*/*" });
  return Uint8Array.from((await sgf.text()).replace(/\\(.)/g, "$1"), (c) => c.charCodeAt(0));
}

/**
 * Of the lines' first stretches that are not ASCII, the one with the most such bytes.
 * @param {Uint8Array} bytes
 */
function tellingLine(bytes) {
  let best = bytes.subarray(0, 0);
  let most = 0;
  for (let start = 0, end = 0; start < bytes.length; start = ++end) {
    while (end < bytes.length && bytes[end] !== 0x0a && bytes[end] !== 0x0d) end++;
    const line = bytes.subarray(start, end);
    const first = line.findIndex((byte) => byte > 0x7f);
    if (first < 0) continue;
    const stretch = line.subarray(Math.max(first - LEAD_IN_BYTES, 0), first + SAMPLE_BYTES);
    const count = stretch.filter((byte) => byte > 0x7f).length;
    if (count > most) [best, most] = [stretch, count];
  }
  return best;
}

/**
 * The last answer, if it makes text of this file. Some charsets accept any bytes, so whoever reads
 * a file in it shows the visitor the samples.
 * @param {Sample[]} samples
 */
export const lastAnswerAmong = (samples) =>
  samples.find(({ charset }) => charset === remembered.value.charset)?.charset;

/** Brings the samples into sight, before anything is saved in a charset that nobody has checked. */
export const revealSamples = () =>
  afterDraw(() =>
    document.querySelector(".charsets [aria-current=true]")?.scrollIntoView({ block: "nearest" }),
  );

/** @param {Sample[]} samples */
function lastAnswerFirst(samples) {
  const isLast = (/** @type {Sample} */ { charset }) => charset === remembered.value.charset;
  return [...samples.filter(isLast), ...samples.filter((sample) => !isLast(sample))];
}

/**
 * A button for each charset. The one that is pressed is remembered.
 * @param {string} question
 * @param {Sample[]} samples
 * @param {(charset: Charset) => void} onPick
 * @param {Charset} [inUse] the one that the file has been read in
 */
export function charsetChoice(question, samples, onPick, inUse) {
  /** @param {Sample} sample */
  const choice = ({ charset, line }) => {
    const pick = () => {
      remembered.update({ charset });
      onPick(charset);
    };
    return html`<button type="button" data-id=${charset} aria-current=${charset === inUse} @click=${(/** @type {Event} */ event) => press(event, pick)}>
      <span>${t(`charset.${charset}`)}</span>${line ? html`<bdi>${line}</bdi>` : nothing}
    </button>`;
  };
  return html`<div class="charsets" role="group" aria-label=${question}>
    <p>${question}</p>${samples.map(choice)}
  </div>`;
}

/**
 * @param {string} question
 * @param {Sample[]} samples
 * @returns {Promise<Charset | null>} null if the dialog is closed without an answer
 */
export function askCharset(question, samples) {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((answer) => {
    /** @param {Charset} charset */
    const pick = (charset) => {
      answer(charset);
      dialogById(DIALOG).close();
    };
    const closed = () => {
      answer(null);
      host.remove();
    };
    render(dialog(DIALOG, t("encoding"), charsetChoice(question, samples, pick), closed), host);
    openDialog(DIALOG);
  });
}

/**
 * A game as a RenLib library, which states no charset: RenLib shows its comments in the computer's.
 * @param {Blob} sgf as the server writes it
 * @returns {Promise<Blob | null>} null if the visitor thinks better of it
 */
export async function libraryOf(sgf) {
  const texts = (await sgf.text()).match(/(?<![A-Z])(C|N|LB)(\s*\[[^\\\]]*(\\.[^\\\]]*)*\])+/gs);
  const charset = texts?.some((text) => /\P{ASCII}/u.test(text))
    ? await askCharset(
        t("encoding.library"),
        lastAnswerFirst(CHARSETS.map((charset) => ({ charset }))),
      )
    : "UTF-8";
  const path = `/records/convert?to=lib&toCharset=${charset}`;
  return charset && request("POST", path, { body: sgf, accept: "*/*" });
}
