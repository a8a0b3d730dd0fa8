// The board, and under it the editor's tools or the record's controls.
/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../board/drawing.js" */
/** @import { Checker } from "./checker.js" */
import { confirmation, typedMove } from "../board/entry.js";
import { moveList, numbersSwitch, stepper } from "../review/controls.js";
import { downloads } from "../review/downloads.js";
import { request } from "../site/api.js";
import { html, nothing } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { button, chip, segments } from "../site/widgets.js";
import { COLORS } from "../site/words.js";
import { TOOLS } from "./editor.js";
import { replayText, verdictText, warningLine } from "./verdict-panel.js";

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
export const boardPanel = (checker, board, position) => html`
  <section class="desk" aria-label=${t("check.board")}>
    <p class="gist" aria-hidden="true">${verdictText(checker)}</p>
    <div class="stage" .style=${`--shape: ${(position.cols + 1) / (position.rows + 1)}`}>
      ${board.view(checker.solver.over(position), !checker.game)}
    </div>
    ${checker.game ? stepper(checker.review) : confirmation(board, position)}
    ${board.note ? html`<p class="note">${board.note}</p>` : nothing}
    ${checker.game ? recordTools(checker, position) : editorTools(checker, board, position)}
  </section>`;

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
function editorTools(checker, board, position) {
  const { editor } = checker;
  const clear = () => checker.edit(() => editor.set({ ...editor.diagram, stones: [] }));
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
  </div>`;
}

/** @type {(checker: Checker, position: Position) => unknown} */
function recordTools(checker, { rows, cols, stones }) {
  const { source, selected } = checker;
  const plain = stones.map(({ row, col, color }) => ({ row, col, color }));
  const edit = () => checker.edit((editor) => editor.set({ rows, cols, stones: plain }));
  /** @param {string} format */
  const write = (format) => {
    const query = `to=${format}&game=${selected + 1}&${source.query}`;
    return request("POST", `/records/convert?${query}`, { body: source.body, accept: "*/*" });
  };
  return html`<div class="tools">
    ${numbersSwitch()}${button(t("editor.edit"), edit)}
    ${source.entries.length ? downloads("omok-game", write) : nothing}
  </div>`;
}

/** @param {Checker} checker */
export function recordPanel({ game, review, missed }) {
  if (!game) return nothing;
  const named = COLORS.filter((color) => game.names[color]);
  return html`<section class="replay card stack" aria-labelledby="replay-title">
    <h2 id="replay-title">${replayText(game)}</h2>
    <ul class="findings">
      ${named.map((color) => html`<li>${chip(color)}<bdi>${game.names[color]}</bdi></li>`)}
      ${game.warnings.map(warningLine)}
    </ul>
    ${moveList(review, missed.all)}${missed.view()}
  </section>`;
}
