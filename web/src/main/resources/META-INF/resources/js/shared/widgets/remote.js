/** @import { Fault } from "../net/types.js" */
import { faultOf } from "../net/api.js";
import { explain, t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { button, question, waiting } from "./widgets.js";

/**
 * Something that the server has, drawn as loading, as failed or as itself.
 * @template T
 */
export class Remote {
  /** @type {T | null} */
  value = null;
  /** @type {Fault | null} */
  fault = null;

  #fetch;
  #loads = 0;

  /** @param {() => Promise<T>} fetch */
  constructor(fetch) {
    this.#fetch = fetch;
    addEventListener("online", () => this.fault && this.load());
  }

  /** Keeps what is on show until the answer comes. Of several answers, the last asked for counts. */
  async load() {
    const turn = ++this.#loads;
    const answer = await this.#fetch().then(
      (value) => ({ value, fault: null }),
      (error) => ({ value: null, fault: faultOf(error) }),
    );
    if (turn === this.#loads) Object.assign(this, answer);
    redraw();
  }

  /** Loads something else, so that the old value must not stay on show. */
  replace() {
    this.value = this.fault = null;
    redraw();
    return this.load();
  }

  /** @param {(value: T) => unknown} draw */
  view(draw) {
    if (this.value) return draw(this.value);
    if (!this.fault) return waiting(t("loading"));
    const retry = button(t("retry"), () => this.load());
    return html`<div class="failure" role="alert">${question(explain(this.fault), retry)}</div>`;
  }
}
