// The board, and under it the editor's tools or the record's controls.
/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../board/drawing.js" */
/** @import { Checker } from "./checker.js" */
import { confirmation, typedMove } from "../board/entry.js";
import { moveList, numbersSwitch, stepper } from "../review/controls.js";
import { downloads } from "../review/downloads.js";
import { gridOf } from "../review/solver.js";
import { request } from "../site/api.js";
import { html, nothing } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { button, chip, segments } from "../site/widgets.js";
import { COLORS } from "../site/words.js";
import { TOOLS } from "./editor.js";
import { replayText, warningLine } from "./verdict-panel.js";

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
export const boardPanel = (checker, board, position) => html`
  <section class="desk" aria-label=${t("check.board")}>
    <div class="stage">${board.view(checker.solver.over(position), !checker.game)}</div>
    ${checker.game ? stepper(checker.review) : confirmation(board, position)}
    ${board.note ? html`<p class="note">${board.note}</p>` : nothing}
    ${checker.game ? nothing : tools(checker, board, position)}
  </section>`;

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
function tools(checker, board, position) {
  const { editor, rule } = checker;
  const clear = () => checker.edit(() => editor.set({ ...editor.diagram, stones: [] }));
  const body = () => ({ board: gridOf(position), rule });
  const picture = () => request("POST", "/check", { body: body(), accept: "image/svg+xml" });
  return html`<div class="tools">
    ${segments({
      label: t("editor.tool"),
      options: TOOLS,
      value: editor.tool,
      text: (tool) => t(tool === "alternate" ? "editor.alternate" : `color.${tool}`),
      onChange: (tool) => {
        editor.tool = tool;
        redraw();
      },
    })}
    ${button(t("editor.undo"), () => checker.edit(() => editor.undo()), { disabled: !editor.canUndo })}
    ${button(t("editor.clear"), clear, { disabled: !position.stones.length })}
    ${typedMove(board, position)}
    ${position.stones.length ? downloads("omok-board", picture, ["png", "svg"]) : nothing}
  </div>`;
}

/**
 * @param {Checker} checker
 * @param {Position} position
 */
export function recordPanel(checker, { rows, cols, stones }) {
  const { game, review, solver, source, selected } = checker;
  if (!game) return nothing;
  const { replay, missed } = game;
  const named = COLORS.filter((color) => replay.names[color]);
  const plain = stones.map(({ row, col, color }) => ({ row, col, color }));
  /** @param {string} format */
  const write = (format) => {
    const query = `to=${format}&game=${selected + 1}&${source.query}`;
    return request("POST", `/records/convert?${query}`, { body: source.body, accept: "*/*" });
  };
  return html`<section class="replay card stack" aria-labelledby="replay-title">
    <h2 id="replay-title">${replayText(replay)}</h2>
    <ul class="findings">
      ${named.map((color) => html`<li>${chip(color)}<bdi>${replay.names[color]}</bdi></li>`)}
      ${replay.warnings.map(warningLine)}
    </ul>
    ${moveList(review, missed.all)}
    ${missed.view((win) => {
      review.goTo(win.ply - 1);
      solver.show(win);
    })}
    ${numbersSwitch()}
    ${source.entries.length ? downloads("omok-game", write) : nothing}
    ${button(t("editor.edit"), () => checker.edit((editor) => editor.set({ rows, cols, stones: plain })))}
  </section>`;
}
