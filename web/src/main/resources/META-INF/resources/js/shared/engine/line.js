/** @import { Position } from "../board/drawing.js" */
/** @import { Move } from "../replay/playback.js" */
/** @import { Color, Point } from "../net/types.js" */

import { opposite } from "../game/words.js";
import { moveText } from "../replay/playback.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { announce } from "../widgets/notices.js";
import { iconButton } from "../widgets/widgets.js";

/**
 * Points as the moves of two sides in turn.
 * @param {Color} first
 * @param {Point[]} points
 * @returns {(Move & {point: Point})[]}
 */
export const inTurn = (first, points) =>
  points.map((point, i) => ({ point, color: i % 2 ? opposite(first) : first }));

/** Moves that were not played, such as a proof, as numbered stones that can be stepped through. */
export class Line {
  #size;

  /**
   * @param {Color} first
   * @param {Point[]} points
   * @param {number} size
   */
  constructor(first, points, size, shown = 1) {
    this.moves = inTurn(first, points);
    this.shown = shown;
    this.#size = size;
  }

  get played() {
    return this.moves.slice(0, this.shown);
  }

  /**
   * @param {Position} position from which the line starts
   * @returns {Position}
   */
  over({ rows, cols, stones, last }) {
    const before = stones.map((stone) => ({ ...stone, label: undefined }));
    const added = this.played.map(({ point, color }, i) => ({
      ...point,
      color,
      label: `${i + 1}`,
    }));
    return { rows, cols, stones: [...before, ...added], last: added.at(-1) ?? last };
  }

  /** @param {number} count */
  stepTo(count) {
    this.shown = Math.max(0, Math.min(count, this.moves.length));
    const move = this.played.at(-1);
    announce(move ? `${this.shown}. ${moveText(move, this.#size)}` : t("line.start"));
    redraw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const { shown, moves } = this;
    const count = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: moves.length }[
      event.key
    ];
    if (count === undefined || event.shiftKey) return;
    event.preventDefault();
    this.stepTo(count);
  }

  view() {
    const { shown } = this;
    const { length } = this.moves;
    return html`<div class="stepper in-line" role="group" aria-label=${t("line")}>
      ${iconButton("first", t("review.first"), () => this.stepTo(0), shown === 0)}
      ${iconButton("back", t("review.back"), () => this.stepTo(shown - 1), shown === 0)}
      <span>${t("line.place", { shown, length })}</span>
      ${iconButton("forward", t("review.forward"), () => this.stepTo(shown + 1), shown === length)}
      ${iconButton("last", t("review.last"), () => this.stepTo(length), shown === length)}
    </div>`;
  }
}
