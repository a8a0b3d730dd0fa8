// The two ways to place a stone besides pointing at it: confirming a ghost, and typing its name.
/** @import { Board } from "./board.js" */
/** @import { Position } from "./drawing.js" */

import { t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { focusOn } from "../view/screen.js";
import { toast } from "../widgets/notices.js";
import { button, fieldOf, onSubmit } from "../widgets/widgets.js";
import { findAt, parsePoint, pointName } from "./notation.js";

/**
 * @param {Board} board
 * @param {Position} position
 */
export function confirmation(board, { rows, stones, editable }) {
  const point = board.held;
  if (!point) return nothing;
  const taken = !!findAt(stones, point);
  const label = t(taken && editable ? "board.remove" : "board.confirm", {
    point: pointName(point, rows),
  });
  const disabled = !editable && (taken || !!board.note);
  return html`<div class="row confirmation">
    ${button(label, () => board.place(point), { kind: "primary", disabled })}
    ${button(t("cancel"), () => board.aimAt(null))}
  </div>`;
}

/**
 * @param {Board} board
 * @param {Position} position
 */
export function typedMove(board, { rows, cols, next }) {
  /** @param {Event} event */
  const preview = (event) => {
    const point = parsePoint(fieldOf(event).value, rows, cols);
    board.aimAt(point && { point, by: "keys" });
  };
  /** @param {HTMLInputElement} field */
  const submit = (field) => {
    const point = parsePoint(field.value, rows, cols);
    const last = pointName({ row: 1, col: cols }, rows);
    if (!point || !next) {
      field.select();
      return toast(point ? t("board.not-now") : t("board.no-point", { last }));
    }
    field.value = "";
    board.aimAt(null);
    board.place(point);
  };
  /** @param {KeyboardEvent} event */
  const backToBoard = (event) => {
    if (fieldOf(event).value && event.key !== "Escape") return;
    if (!event.key.startsWith("Arrow") && event.key !== "Escape") return;
    fieldOf(event).value = "";
    focusOn(".board");
    board.onKey(event);
  };
  return html`<form class="inline typed-move" @submit=${onSubmit(submit)}>
    <input autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
      aria-label=${t("board.type")} placeholder=${t("board.type")}
      @input=${preview} @keydown=${backToBoard} />
  </form>`;
}

/**
 * Sends a key that was pressed on the page or on the board to where it can play: a letter starts
 * a typed move, and an arrow moves the board's cursor.
 * @param {Board} board
 * @param {KeyboardEvent} event
 */
export function routeKey(board, event) {
  if (event.code.startsWith("Key") || /^[a-z]$/i.test(event.key)) focusOn(".typed-move input");
  else if (event.key.startsWith("Arrow") && event.target === document.body) {
    focusOn(".board");
    board.onKey(event);
  }
}
