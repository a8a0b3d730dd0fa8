/** @import { Position } from "../board/drawing.js" */
/** @import { Color, Point, Rule, Verdict } from "../net/types.js" */
/** @import { Motif } from "./words.js" */

import { faultOf, request } from "../net/api.js";
import { marksOf } from "../replay/marks.js";
import { redraw } from "../view/screen.js";
import { gridOf } from "./solver.js";

/** @typedef {Point & {color: Color, motif: Motif}} Threat */

/** Someone who holds an arrow key down should not send a request for each position. */
export const SETTLE_MS = 80;

/** What the rules say of the position on show: a five, forbidden points and threats. */
export class Findings {
  /** @type {{verdict: Verdict, threats: Threat[]} | null} null until the server has answered */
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
    this.#follow(JSON.stringify({ board: gridOf(position), rule }));
    if (!this.value) return position;
    const { verdict } = this.value;
    const forbidden = verdict.forbidden.filter(({ color }) => color === position.next);
    const wins = verdict.lines.map((line) => line.stones);
    return { ...position, ...marksOf({ ...verdict, forbidden }, position.rows), wins };
  }

  /** @param {string} body */
  #follow(body) {
    if (body === this.#asked) return;
    this.#asked = body;
    this.value = null;
    setTimeout(() => body === this.#asked && this.#ask(body).catch(faultOf), SETTLE_MS);
  }

  /** @param {string} body */
  async #ask(body) {
    const value = await request("POST", "/analyse/threats", { body });
    if (body !== this.#asked) return;
    this.value = value;
    redraw();
  }
}
