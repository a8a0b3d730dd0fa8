/** @import { Position } from "../board/drawing.js" */
/** @import { Rule } from "../net/types.js" */
/** @import { Found } from "./types.js" */

import { faultOf } from "../net/api.js";
import { marksOf } from "../replay/marks.js";
import { redraw } from "../view/screen.js";
import { askEngine } from "./engine.js";
import { situationOf } from "./solver.js";

/** @typedef {import("./device.js").Threat} Threat */

/** Someone who holds an arrow key down should not start work on each position. */
export const SETTLE_MS = 80;

/** What the rules say of the position on show: a five, forbidden points and threats. */
export class Findings {
  /** @type {Found | null} null until the engine has answered */
  value = null;
  #asked = "";

  constructor() {
    addEventListener("online", () => {
      this.#asked = "";
      redraw();
    });
  }

  /**
   * The position with its winning line, and the points that are forbidden to whoever is next.
   * @param {Position} position
   * @param {Rule} rule
   * @returns {Position}
   */
  over(position, rule) {
    this.#follow(JSON.stringify(situationOf(position, rule, "black")));
    if (!this.value) return position;
    const { verdict } = this.value;
    const forbidden = verdict.forbidden.filter(({ color }) => color === position.next);
    const wins = verdict.lines.map((line) => line.stones);
    return { ...position, ...marksOf({ ...verdict, forbidden }, position.rows), wins };
  }

  /** @param {string} question */
  #follow(question) {
    if (question === this.#asked) return;
    this.#asked = question;
    this.value = null;
    setTimeout(() => question === this.#asked && this.#ask(question).catch(faultOf), SETTLE_MS);
  }

  /** @param {string} question */
  async #ask(question) {
    const value = await askEngine((engine) => engine.findings(JSON.parse(question)));
    if (question !== this.#asked) return;
    this.value = value;
    redraw();
  }
}
