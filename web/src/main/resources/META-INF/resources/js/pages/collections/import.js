// Sends files to a collection, one after another, and keeps count of what became of their games.
/** @import { Charset } from "../../shared/encoding/charsets.js" */
/** @import { Fault } from "../../shared/net/types.js" */

import { askCharset, isWrongCharset, samplesOf } from "../../shared/encoding/charsets.js";
import { parametersOf } from "../../shared/explorer/filter.js";
import { requestInSession } from "../../shared/identity/identity.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";

const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_REASONS = 200;
const POLL_MS = 1000;

/** @typedef {Fault & {game?: number}} Skip */
/** @typedef {{id?: string, added: number, duplicates: number, skipped: number, ruleAssumed: number, reasons: Skip[]}} Report */

export class Import {
  /** How many files are done. */
  done = 0;
  running = false;
  /** @type {Fault | null} why it has stopped early */
  fault = null;
  /** @type {Report & {reasons: (Skip & {file?: string})[]}} */
  report = { added: 0, duplicates: 0, skipped: 0, ruleAssumed: 0, reasons: [] };
  /** For every file that does not decode. Many charsets accept any bytes, so none is assumed. */
  #charset;
  /** Whether the visitor has closed the question without naming one. */
  #declined = false;
  #query;
  #refresh;

  /**
   * @param {File[]} files
   * @param {{name: string, rule: string, charset?: Charset}} query
   * @param {() => unknown} refresh reads the collection's count again, which grows within one file too
   */
  constructor(files, { charset, ...query }, refresh) {
    this.#charset = charset;
    this.files = files;
    this.#query = query;
    this.#refresh = refresh;
  }

  /** The share of the bytes that is done. */
  get share() {
    const bytes = (/** @type {File[]} */ files) => files.reduce((sum, file) => sum + file.size, 0);
    return bytes(this.files.slice(0, this.done)) / (bytes(this.files) || 1);
  }

  /** Goes on from where it stopped. A file that is sent again adds no game twice. */
  async run() {
    this.running = true;
    this.fault = null;
    const poll = setInterval(this.#refresh, POLL_MS);
    try {
      for (; this.done < this.files.length; this.done++) {
        redraw();
        const file = this.files[this.done];
        this.#count(file, await this.#import(file));
      }
    } catch (error) {
      this.fault = faultOf(error);
    } finally {
      clearInterval(poll);
      await this.#refresh();
      this.running = false;
      redraw();
    }
  }

  /** @type {(file: File) => Promise<Report>} */
  async #import(file) {
    const plain = await this.#send(file);
    if (!plain.reasons.some(isWrongCharset)) return plain;
    if (this.#declined) return plain;
    const question = `${file.name}: ${t("encoding.ask")}`;
    const charset = this.#charset ?? (await askCharset(question, await samplesOf(file)));
    this.#declined = !charset;
    if (!charset) return plain;
    const again = await this.#send(file, charset);
    if (!again.id) return plain;
    const duplicates = Math.max(0, again.duplicates - plain.added);
    return { ...again, added: plain.added + again.added, duplicates };
  }

  /** @type {(file: File, charset?: Charset) => Promise<Report>} */
  async #send(file, charset) {
    /** @param {Fault} fault */
    const refused = (fault) => ({
      added: 0,
      duplicates: 0,
      skipped: 1,
      ruleAssumed: 0,
      reasons: [fault],
    });
    if (file.size > MAX_FILE_BYTES)
      return refused({ code: "too-large", detail: t("import.too-large") });
    const query = new URLSearchParams(parametersOf({ ...this.#query, charset: charset ?? "" }));
    try {
      return await requestInSession("POST", `/collections?${query}`, { body: file });
    } catch (error) {
      const fault = faultOf(error);
      if (isTemporary(fault) || !(fault.line || fault.code === "too-large")) throw error;
      return refused(fault);
    }
  }

  /** @type {(file: File, report: Report) => void} */
  #count(file, { id, reasons, ...counts }) {
    const { report } = this;
    report.id ??= id;
    for (const field of /** @type {const} */ (["added", "duplicates", "skipped", "ruleAssumed"]))
      report[field] += counts[field];
    report.reasons = [
      ...report.reasons,
      ...reasons.map((each) => ({ ...each, file: file.name })),
    ].slice(0, MAX_REASONS);
  }
}
