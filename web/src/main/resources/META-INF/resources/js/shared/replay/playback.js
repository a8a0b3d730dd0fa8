/** @import { Color, Point, Rule, Stone } from "../net/types.js" */
import { findAt, isOnBoard, pointName } from "../board/notation.js";
import { t } from "../texts/texts.js";
import { redraw } from "../view/screen.js";
import { announce } from "../widgets/notices.js";

/** @typedef {{color: Color, point: Point | null}} Move a null point is a pass */
/** @typedef {{rule: Rule, size: number, setup: Stone[], moves: Move[], opening?: string | null}} GameRecord */

/**
 * The colour of a stone in a game whose stones alternate from black.
 * @param {number} index from 0
 * @returns {Color}
 */
export const colorAt = (index) => (index % 2 ? "white" : "black");

/**
 * A move as it is spoken: "White h17".
 * @param {Move} move
 * @param {number} size
 */
export const moveText = ({ color, point }, size) =>
  `${t(`color.${color}`)} ${point ? pointName(point, size) : t("review.pass")}`;

/**
 * The record as move text, or null if that would lose a set-up stone, a pass or a colour.
 * @param {GameRecord} record
 */
export function asMoveText({ size, setup, moves }) {
  const names = moves.flatMap(({ color, point }, i) =>
    point && color === colorAt(i) && isOnBoard(point, size, size) ? pointName(point, size) : [],
  );
  return setup.length || names.length < moves.length ? null : names.join(" ");
}

/** A place in a game record, which can be stepped back and forth. */
export class Playback {
  /** @type {GameRecord} */
  record = { rule: "standard", size: 15, setup: [], moves: [] };

  /** Infinite at the end, so that a live game's new moves are followed. */
  #ply = Number.POSITIVE_INFINITY;
  #onStep;

  constructor(onStep = () => {}) {
    this.#onStep = onStep;
  }

  /** How many moves are on the board. */
  get ply() {
    return Math.min(this.#ply, this.record.moves.length);
  }

  get atEnd() {
    return this.ply === this.record.moves.length;
  }

  /** @returns {Color} */
  get turn() {
    const { moves } = this.record;
    return moves[this.ply]?.color ?? (moves.at(-1)?.color === "black" ? "white" : "black");
  }

  get description() {
    const move = this.record.moves[this.ply - 1];
    return move ? `${this.ply}. ${moveText(move, this.record.size)}` : t("review.start");
  }

  /** @param {number} ply */
  goTo(ply) {
    this.#ply = ply >= this.record.moves.length ? Number.POSITIVE_INFINITY : Math.max(ply, 0);
    this.#onStep();
    redraw();
  }

  /** @param {number} ply */
  stepTo(ply) {
    this.goTo(ply);
    announce(this.description);
  }

  toEnd() {
    this.goTo(Number.POSITIVE_INFINITY);
  }

  /** @param {boolean} numbered */
  position(numbered) {
    const { size, setup, moves } = this.record;
    const stones = [...setup];
    /** @type {Point | null} */
    let last = null;
    for (const [i, { color, point }] of moves.slice(0, this.ply).entries()) {
      // A record can end on an occupied point, or off the board.
      if (!point || !isOnBoard(point, size, size) || findAt(stones, point)) continue;
      stones.push({ ...point, color, label: numbered ? String(i + 1) : undefined });
      last = point;
    }
    return { rows: size, cols: size, stones, last };
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const end = this.record.moves.length;
    const ply = { ArrowLeft: this.ply - 1, ArrowRight: this.ply + 1, Home: 0, End: end }[event.key];
    if (ply === undefined || event.shiftKey) return;
    event.preventDefault();
    this.stepTo(ply);
  }
}

/**
 * Whether a key is free for the page's shortcuts, and not meant for a field or the browser.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const taken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  const target = /** @type {Element} */ (event.target);
  return !taken && !target.closest("input:not([type=checkbox]), textarea, select, dialog");
}
