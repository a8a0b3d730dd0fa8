/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Color, Fault, Point, Rule } from "../../shared/net/types.js" */

import { SETTLE_MS } from "../../shared/engine/findings.js";
import { gridOf } from "../../shared/engine/solver.js";
import { faultOf, isTemporary, request } from "../../shared/net/api.js";
import { redraw } from "../../shared/view/screen.js";

/** @typedef {{winRate: number, moves: Point[]}} Variation */
/** @typedef {{turn: Color, depth: number, lines: Variation[], complete: boolean}} Analysis */

const FIRST_MS = 100;
/** The longest that the engine works on for a position which the visitor has left. */
const LONGEST_MS = 1000;
/** After this long on one position, the engine waits to be asked for more. */
const PATIENCE_MS = 30_000;
const RETRY_MS = 3000;

/** @param {number} ms */
const pause = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** The engine's best lines for the position on show, asked for again as long as someone watches. */
export class EngineLines {
  /** @type {Analysis | null} */
  analysis = null;
  /** @type {Fault | null} */
  fault = null;
  /** @type {object | null} stands for the loop that is asking, which ends once it is replaced */
  #asking = null;
  #question = "";

  constructor() {
    document.addEventListener("visibilitychange", () => document.hidden || this.deepen());
  }

  get thinking() {
    return !!this.#asking;
  }

  /**
   * @param {Position | null} position null to rest
   * @param {Rule} rule
   * @param {Color} turn
   */
  follow(position, rule, turn) {
    const question = position ? JSON.stringify({ board: gridOf(position), rule, turn }) : "";
    if (question === this.#question) return;
    this.#question = question;
    this.analysis = this.fault = this.#asking = null;
    this.deepen();
  }

  async deepen() {
    if (!this.#question || this.#asking || this.analysis?.complete) return;
    const loop = {};
    const question = JSON.parse(this.#question);
    const until = Date.now() + PATIENCE_MS;
    this.#asking = loop;
    redraw();
    await pause(SETTLE_MS);
    for (let timeMs = FIRST_MS; this.#asking === loop; timeMs = Math.min(2 * timeMs, LONGEST_MS)) {
      const news = await request("POST", "/analyse", { body: { ...question, timeMs } }).then(
        (analysis) => ({ analysis, fault: null }),
        (error) => ({ fault: faultOf(error) }),
      );
      if (this.#asking !== loop) return;
      Object.assign(this, news);
      const refused = news.fault && !isTemporary(news.fault);
      if (refused || this.analysis?.complete || document.hidden || Date.now() > until)
        this.#asking = null;
      redraw();
      if (news.fault) await pause(RETRY_MS);
    }
  }
}
