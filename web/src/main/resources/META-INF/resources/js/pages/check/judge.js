/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Fault, Rule, Verdict } from "../../shared/net/types.js" */
import { gridOf } from "../../shared/engine/on-server.js";
import { faultOf, request } from "../../shared/net/api.js";
import { redraw } from "../../shared/view/screen.js";

/** The server's verdict on the position that is shown, and never on an earlier one. */
export class Judge {
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Fault | null} */
  fault = null;

  /** @type {object | null} */
  #wanted = null;
  #asking = false;

  /** @param {Verdict | null} verdict one that is known already, or none */
  set(verdict) {
    this.verdict = verdict;
    this.fault = this.#wanted = null;
    redraw();
  }

  /**
   * Asks about one position at a time, so that dragging the slider sends no flood of requests.
   * @param {Position} position
   * @param {Rule} rule
   */
  async ask(position, rule) {
    this.set(null);
    this.#wanted = { board: gridOf(position), rule };
    if (this.#asking) return;
    this.#asking = true;
    for (let body = this.#wanted; this.#wanted; body = this.#wanted) {
      const outcome = await request("POST", "/check", { body }).then(
        (verdict) => ({ verdict, fault: null }),
        (error) => ({ verdict: null, fault: faultOf(error) }),
      );
      if (body !== this.#wanted) continue;
      this.set(outcome.verdict);
      this.fault = outcome.fault;
    }
    this.#asking = false;
  }
}
