/** @import { Position } from "../board/drawing.js" */
/** @import { Color, Fault, Point, Rule, Stone } from "../net/types.js" */
/** @import { Situation } from "./device.js" */
import { findAt, pointName } from "../board/notation.js";
import { opposite } from "../game/words.js";
import { faultOf } from "../net/api.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { afterDraw, redraw } from "../view/screen.js";
import { icon } from "../widgets/icons.js";
import { button } from "../widgets/widgets.js";
import { askEngine } from "./engine.js";

/** @typedef {import("./types.js").ForcedWin} ForcedWin */

/**
 * What the engine needs of a position on show, without its labels and marks.
 * @type {(position: Position, rule: Rule, turn: Color) => Situation}
 */
export const situationOf = ({ rows, cols, stones }, rule, turn) => ({
  rule,
  size: rows,
  cols,
  stones: stones.map(({ row, col, color }) => ({ row, col, color })),
  turn,
});

/** On a phone, the button that asks can be a screen away from the board that answers. */
const revealBoard = () => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });

/** The engine's answer to "is there a forced win here?", until the position changes. */
export class Solver {
  /** @type {{color: Color, searching?: boolean, win?: ForcedWin, fault?: Fault} | null} */
  #answer = null;

  clear() {
    this.#answer = null;
  }

  /** @param {ForcedWin} win */
  show(win) {
    this.#answer = { color: win.color, win };
    afterDraw(revealBoard);
  }

  /**
   * The position with the winning line as numbered stones, if one is known.
   * @param {Position} position
   * @returns {Position}
   */
  over(position) {
    const win = this.#answer?.win;
    if (!win) return position;
    /** @type {Stone[]} */
    const line = win.line.map((point, i) => ({
      ...point,
      color: i % 2 ? opposite(win.color) : win.color,
      label: String(i + 1),
    }));
    const stones = [...position.stones.map((stone) => ({ ...stone, label: undefined })), ...line];
    const crosses = position.crosses?.filter((cross) => !findAt(line, cross));
    return { ...position, stones, crosses, last: line[0], next: null };
  }

  /**
   * @param {Position} position
   * @param {Rule} rule
   * @param {readonly Color[]} colors who could be on move
   */
  view(position, rule, colors, disabled = false) {
    const ask = (/** @type {Color} */ color) => html`
      <button type="button" aria-disabled=${disabled}
        @click=${() => disabled || this.#solve(position, rule, color)}>
        ${icon("search")}${t(`solve.${color}`)}
      </button>`;
    const hide = () => {
      this.clear();
      redraw();
    };
    return html`<div class="solver">
      <div class="row">${this.#answer?.win ? button(t("solve.hide"), hide) : colors.map(ask)}</div>
      <p role="status">${this.#answerText(position.rows)}</p>
    </div>`;
  }

  /** @param {number} rows */
  #answerText(rows) {
    if (!this.#answer) return nothing;
    const { color, searching, win, fault } = this.#answer;
    if (searching) return t("solve.searching");
    if (fault) return explain(fault);
    if (!win) return t("solve.unknown", { color: t(`color.${color}`) });
    const line = win.line.map((point) => pointName(point, rows)).join(" ");
    return t(`solve.${win.kind}`, { color: t(`color.${color}`), line });
  }

  /**
   * @param {Position} position
   * @param {Rule} rule
   * @param {Color} color
   */
  async #solve(position, rule, color) {
    if (this.#answer?.searching) return;
    const asked = { color, searching: true };
    this.#answer = asked;
    redraw();
    const situation = situationOf(position, rule, color);
    const answer = await askEngine((engine) => engine.forcedWin(situation)).then(
      (win) => (win ? { win } : {}),
      (error) => ({ fault: faultOf(error) }),
    );
    if (this.#answer !== asked) return;
    this.#answer = { color, ...answer };
    if ("win" in answer) afterDraw(revealBoard);
    redraw();
  }
}
