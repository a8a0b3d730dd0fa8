/** @import { Fault, Replay, Rule, Verdict } from "../site/types.js" */
import { faultOf, request } from "../site/api.js";
import { redraw } from "../site/screen.js";

/** @typedef {{board: number[][], rule: Rule, verdict: Verdict}} JudgedBoard */
/** @typedef {JudgedBoard | Replay | {error: Fault}} Entry one board or game of a file */

/** A pause in typing that is too short to feel, but saves a request for each key. */
const TYPING_PAUSE_MS = 200;
/** A larger file would make the text box sluggish, so it is read without being shown. */
const LARGEST_SHOWN_BYTES = 200_000;
/** The server's limit. Refusing here spares the visitor a long upload. */
const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

/** The text or file that was given, and what the server has read in it. */
export class Source {
  text = "";
  /** @type {File | null} */
  file = null;
  /** @type {Entry[]} */
  entries = [];
  /** @type {Fault | null} */
  fault = null;
  reading = false;
  /**
   * What the visitor has picked, which overrules what a file says.
   * @type {{rule?: Rule, size?: number}}
   */
  chosen = {};

  #onRead;
  #typing = 0;
  /** Counts changes, so that the answer to an older text is dropped. */
  #edition = 0;

  /** @param {(isNew: boolean) => void} onRead */
  constructor(onRead) {
    this.#onRead = onRead;
  }

  /** A file goes to the server as bytes, since only the server can tell its encoding. */
  get body() {
    return this.file ?? this.text;
  }

  get query() {
    const given = Object.entries(this.chosen).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => `${name}=${value}`).join("&");
  }

  /**
   * Shows text without reading it.
   * @param {string} text
   */
  replace(text) {
    clearTimeout(this.#typing);
    this.#edition++;
    Object.assign(this, { text, file: null, entries: [], fault: null, reading: false });
    redraw();
  }

  /** @param {string} text */
  type(text) {
    const { fault, entries } = this;
    this.replace(text);
    if (!text.trim()) return;
    // What was read last stays up meanwhile, so that the page does not flicker with each key.
    Object.assign(this, { fault, entries });
    this.#typing = setTimeout(() => this.read(true), TYPING_PAUSE_MS);
  }

  /** @param {File} file */
  async open(file) {
    const bytes =
      file.size > LARGEST_SHOWN_BYTES ? null : await file.arrayBuffer().catch(() => null);
    this.replace(bytes ? decode(bytes) : "");
    this.file = file;
    this.chosen.size = undefined;
    if (file.size > LARGEST_FILE_BYTES) this.fault = { code: "too-large" };
    else await this.read(true);
  }

  /** @param {boolean} isNew false when only the rule or the size has changed */
  async read(isNew) {
    const edition = ++this.#edition;
    this.reading = true;
    redraw();
    const outcome = await request("POST", `/inspect?${this.query}`, { body: this.body }).then(
      ({ boards, games }) => ({ entries: [...boards, ...games], fault: null }),
      (error) => ({ entries: [], fault: faultOf(error) }),
    );
    if (edition !== this.#edition) return;
    Object.assign(this, outcome, { reading: false });
    this.#onRead(isNew);
    redraw();
  }
}

/** @param {ArrayBuffer} bytes */
function decode(bytes) {
  const [first, second] = new Uint8Array(bytes);
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe && second === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}
