/** @import { Fault, Rule } from "../../shared/net/types.js" */
/** @import { Entry, Input } from "./input.js" */
import {
  isWrongCharset,
  lastAnswerAmong,
  revealSamples,
  samplesOf,
} from "../../shared/encoding/charsets.js";
import { faultOf, isTemporary, request } from "../../shared/net/api.js";
import { redraw } from "../../shared/view/screen.js";
import { shownText } from "./input.js";

/**
 * What the visitor has said about the input, under the names of the server's parameters.
 * @typedef {object} Picks
 * @property {Rule} [rule]
 * @property {number} [size]
 * @property {"x" | "o"} [black]
 * @property {"with-i" | "skip-i"} [columns]
 */

/** @typedef {{input: Input, index: number, entry: Entry}} Row an entry, and its place in its input */

/** The server's limit. Refusing here spares the visitor a long upload. */
const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

/** @param {Entry} entry */
const faultsOf = (entry) =>
  "error" in entry ? [entry.error] : ("board" in entry ? entry.verdict : entry).warnings;

/** @param {Input} input */
const isUndecoded = ({ entries }) => entries.some((entry) => faultsOf(entry).some(isWrongCharset));

/** @param {Input} input */
const errors = ({ entries }) => entries.filter((entry) => "error" in entry).length;

/** The texts and files that were given, and what the server has read in them. */
export class Source {
  /** @type {readonly Input[]} */
  inputs = [];
  /** @type {Picks} */
  picks = {};
  /** @type {Row[]} */
  rows = [];
  /** @type {Fault | null} why the server has not read them, which is no fault of theirs */
  trouble = null;

  #onRead;
  #pause = 0;
  /** Counts changes, so that the answer to an older text is dropped. */
  #edition = 0;

  /** @param {() => void} onRead */
  constructor(onRead) {
    this.#onRead = onRead;
  }

  /** Whether `rows` are still those of an earlier text or reading. */
  get stale() {
    return this.inputs.some((input) => !input.read);
  }

  /**
   * Takes these inputs, and has the server read those that it has not.
   * @param {readonly Input[]} inputs
   * @param {Picks} picks
   */
  load(inputs, picks, pauseMs = 0) {
    const edition = ++this.#edition;
    this.#setInputs(inputs);
    this.picks = picks;
    this.trouble = null;
    clearTimeout(this.#pause);
    if (this.stale) this.#pause = setTimeout(() => this.#read(edition), pauseMs);
    redraw();
  }

  /**
   * Sends an input to a route that reads it as the visitor has said.
   * @param {string} path which may have a query
   * @param {Input} input
   * @param {string} [accept]
   */
  send(path, { file, text, charset }, accept) {
    const { picks } = this;
    // Text from the box is sent as UTF-8, whatever it says of itself.
    const parameters = { ...picks, charset: file ? charset : "UTF-8", forceRule: !!picks.rule };
    const picked = Object.entries(parameters).filter(([, value]) => value);
    const query = picked.map(([name, value]) => `${name}=${value}`).join("&");
    const body = file ?? text;
    return request("POST", `${path}${path.includes("?") ? "&" : "?"}${query}`, { body, accept });
  }

  /** @param {number} edition */
  async #read(edition) {
    for (const input of this.inputs.filter(({ read }) => !read)) {
      const read = await this.#decoded(input);
      if (edition !== this.#edition) return;
      if ("code" in read) {
        this.trouble = read;
        return redraw();
      }
      this.#setInputs(this.inputs.map((each) => (each === input ? read : each)));
    }
    this.#onRead();
    revealSamples();
  }

  /**
   * The input with its entries. A file that does not decode is tried in the charset that the
   * visitor picked last, and gets samples to pick another by.
   * @param {Input} input
   * @returns {Promise<Input | Fault>}
   */
  async #decoded(input) {
    const read = await this.#inspected(input);
    if ("code" in read || !input.file || !isUndecoded(read)) return read;
    const samples = await samplesOf(input.file);
    const charset = lastAnswerAmong(samples);
    if (charset && !input.charset) {
      const again = await this.#inspected({ ...input, charset, assumed: samples });
      // In another file's charset, a file can also fail by losing a bracket.
      if ("code" in again || (!isUndecoded(again) && errors(again) <= errors(read))) return again;
    }
    return { ...read, samples };
  }

  /**
   * @param {Input} input
   * @returns {Promise<Input | Fault>}
   */
  async #inspected(input) {
    const entries = await this.#entriesOf(input);
    if (!Array.isArray(entries)) return entries;
    const text = input.file ? await shownText(input.file, input.charset) : input.text;
    return { ...input, text, entries, samples: undefined, read: true };
  }

  /**
   * @param {Input} input
   * @returns {Promise<Entry[] | Fault>}
   */
  async #entriesOf(input) {
    if ((input.file?.size ?? 0) > LARGEST_FILE_BYTES) return [{ error: { code: "too-large" } }];
    try {
      const { boards, games } = await this.send("/inspect", input);
      return [...boards, ...games];
    } catch (thrown) {
      const error = faultOf(thrown);
      return isTemporary(error) ? error : [{ error }];
    }
  }

  /** @param {readonly Input[]} inputs */
  #setInputs(inputs) {
    this.inputs = inputs;
    this.rows = inputs.flatMap((input) =>
      input.entries.map((entry, index) => ({ input, index, entry })),
    );
  }
}
