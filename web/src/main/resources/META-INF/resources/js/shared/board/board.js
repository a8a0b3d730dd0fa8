/** @import { Point } from "../net/types.js" */
/** @import { Aim, Position } from "./drawing.js" */

import { preferences } from "../settings/preferences.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { announce } from "../widgets/notices.js";
import { drawing, frameOf, isInFrame, MARGIN, stonePaints } from "./drawing.js";
import { findAt, isOnBoard, pointName, samePoint } from "./notation.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A board that can be aimed at and played on, by mouse, touch or keys. It knows no rules. */
export class Board {
  /** @type {Aim | null} */
  aim = null;

  /** @type {Position} */
  #position = { rows: 0, cols: 0, stones: [] };
  #onPlace;
  #takesArrows = false;
  #touched = false;

  /** @param {(point: Point) => void} onPlace called when a point is chosen and `next` is set */
  constructor(onPlace) {
    this.#onPlace = onPlace;
  }

  /**
   * @param {Position} position
   * @param {boolean} takesArrows false leaves the arrows to the page, unless Shift is held
   */
  view(position, takesArrows) {
    const { rows, cols, stones } = position;
    const changed = stones.length !== this.#position.stones.length;
    // A ghost was meant for the position that it was put on.
    if (changed && this.aim?.by === "touch") this.aim = null;
    if (this.aim && !isOnBoard(this.aim.point, rows, cols)) this.aim = null;
    // The keys reach every point, and the whole board shows while they are outside the frame.
    const inSight = !this.aim || isInFrame(frameOf(position), this.aim.point);
    this.#position = inSight ? position : { ...position, frame: undefined };
    this.#takesArrows = takesArrows;
    return html`<div class="board ${position.next ? "playable" : ""}" tabindex="0"
        role="application" aria-label=${t("board.label", { rows, cols })} aria-describedby="board-help"
        @pointerdown=${this.#onPointerDown} @pointermove=${this.#onPointerMove}
        @pointerleave=${() => this.#drop("mouse")} @click=${this.#onClick}
        @keydown=${this.onKey} @blur=${() => this.#drop("keys")}>
        ${drawing(this.#position, this.aim)}
      </div>
      <p id="board-help" hidden>${t(takesArrows ? "board.help.play" : "board.help.review")}</p>
      ${stonePaints}`;
  }

  /** The point of a ghost stone that waits for its second tap. */
  get held() {
    return this.aim?.by === "touch" && this.#position.next ? this.aim.point : null;
  }

  /** Why the point that is aimed at has a cross, if it has one. */
  get note() {
    return findAt(this.#position.crosses, this.aim?.point)?.note;
  }

  /** @param {Aim | null} aim */
  aimAt(aim) {
    if (aim?.by === this.aim?.by && (!aim || samePoint(aim.point, this.aim?.point))) return;
    this.aim = aim;
    redraw();
  }

  /** @param {Point} point */
  place(point) {
    this.#drop("touch");
    if (this.#position.next) this.#onPlace(point);
  }

  /** @param {KeyboardEvent} event */
  onKey = (event) => {
    const step = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step && (this.#takesArrows || event.shiftKey)) this.#step(step);
    else if (event.key === "Escape") this.aimAt(null);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (this.aim && this.aim.by !== "mouse") this.place(this.aim.point);
    else this.#step([0, 0]);
    event.preventDefault();
  };

  /** @param {[number, number]} step */
  #step([down, across]) {
    const { rows, cols, stones, last, crosses } = this.#position;
    const from = this.aim?.point;
    // The first press only shows the cursor, on the last stone or in the centre.
    const point = from
      ? { row: from.row + down, col: from.col + across }
      : (last ?? { row: Math.ceil(rows / 2), col: Math.ceil(cols / 2) });
    if (!isOnBoard(point, rows, cols)) return;
    this.aimAt({ point: { row: point.row, col: point.col }, by: "keys" });
    const color = findAt(stones, point)?.color;
    const number = findAt(this.#position.offers, point)?.label;
    const free = number ? t("board.offer", { number }) : t("board.empty");
    const content = color ? t(`color.${color}`) : free;
    announce(findAt(crosses, point)?.note ?? `${pointName(point, rows)}, ${content}`);
  }

  /** @param {PointerEvent} event */
  #onPointerDown = (event) => {
    this.#touched = event.pointerType !== "mouse";
  };

  /** @param {PointerEvent} event */
  #onPointerMove = (event) => {
    if (event.pointerType !== "mouse") return;
    const point = this.#pointUnder(event);
    this.aimAt(point && { point, by: "mouse" });
  };

  /**
   * Only a click places a stone, because a browser sends none after a scroll or a pinch.
   * @param {MouseEvent} event
   */
  #onClick = (event) => {
    const point = this.#pointUnder(event);
    const { next, crosses } = this.#position;
    if (!point) return this.aimAt(null);
    // The second half of a double click would take away the stone that the first has placed.
    if (!this.#touched && event.detail > 1) return;
    const aimFirst =
      this.#touched && preferences.value.confirmTouch && !samePoint(point, this.held);
    const onlyAsks = this.#touched && !next && findAt(crosses, point);
    if ((aimFirst && next && !this.#position.drafting) || onlyAsks)
      this.aimAt({ point, by: "touch" });
    else this.place(point);
  };

  /** @param {MouseEvent} event */
  #pointUnder(event) {
    const frame = frameOf(this.#position);
    const { from, to } = frame;
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const cell = box.width / (to.col - from.col + 2 * MARGIN);
    const row = Math.round((event.clientY - box.top) / cell + from.row - MARGIN);
    const col = Math.round((event.clientX - box.left) / cell + from.col - MARGIN);
    return isInFrame(frame, { row, col }) ? { row, col } : null;
  }

  /** @param {Aim["by"]} by */
  #drop(by) {
    if (this.aim?.by === by) this.aimAt(null);
  }
}
