// The board, and under it the editor's tools or the record's controls.
/** @import { Board } from "../../shared/board/board.js" */
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Checker } from "./checker.js" */
import { confirmation, typedMove } from "../../shared/board/entry.js";
import { COLORS } from "../../shared/game/words.js";
import { moveList, numbersSwitch, stepper } from "../../shared/replay/controls.js";
import { handover, linkTo } from "../../shared/replay/links.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, chip, segments } from "../../shared/widgets/widgets.js";
import { TOOLS } from "./diagram-editor.js";
import { convert, subjectOf } from "./sharing.js";
import { keep } from "./stored-inputs.js";
import { recordedText, replayText, trouble, verdictText, warningLine } from "./verdict-panel.js";

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
export const boardPanel = (checker, board, position) => html`
  <section class="desk" aria-label=${t("check.board")}>
    <p class="gist" aria-hidden="true">${verdictText(checker)}${checker.judge.verdict ? html` <small>${t(`rule.${checker.rule}`)}</small>` : nothing}</p>
    <div class="failure" role="alert">${trouble(checker)}</div>
    <div class="stage" .style=${`--shape: ${(position.cols + 1) / (position.rows + 1)}`}>
      ${board.view(checker.solver.over(position), !checker.game)}
    </div>
    ${checker.game ? stepper(checker.playback) : confirmation(board, position)}
    ${board.note ? html`<p class="note">${board.note}</p>` : nothing}
    ${checker.game ? nothing : editorTools(checker, board, position)}
    ${solverButtons(checker, position)}
    ${checker.game ? recordTools(checker) : nothing}
  </section>`;

/**
 * Near the board, where the line is shown.
 * @type {(checker: Checker, position: Position) => unknown}
 */
function solverButtons({ solver, judge, rule, game, playback }, position) {
  const closed = !position.stones.length || !judge.verdict || !!judge.verdict.winner;
  return solver.view(position, rule, game ? [playback.turn] : COLORS, closed);
}

/** @param {Checker} checker */
const undoButton = (checker) =>
  button(t("editor.undo"), () => checker.undo(), { disabled: !checker.canUndo });

/** @type {(checker: Checker, board: Board, position: Position) => unknown} */
function editorTools(checker, board, position) {
  const { editor } = checker;
  const clear = () => checker.edit(() => editor.clear());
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
    ${undoButton(checker)}
    ${button(t("editor.clear"), clear, { disabled: !position.stones.length })}
    ${typedMove(board, position)}
    ${analysisLink(checker, position)}${shareBoardButton(() => subjectOf(checker))}
  </div>`;
}

/**
 * The analysis board is square, and has room for a five.
 * @type {(checker: Checker, position: Position) => unknown}
 */
function analysisLink({ rule }, { rows, cols, stones }) {
  if (rows !== cols || rows < 5) return nothing;
  const href = linkTo("/analysis", { rule, size: rows, setup: stones, moves: [] });
  return html`<a class="button" href=${href}>${t("to-analysis")}</a>`;
}

/** @param {Checker} checker */
function recordTools(checker) {
  // The whole record goes along, with its names and variations.
  const study = async (/** @type {string} */ page) => {
    handover.update({ sgf: await (await convert(checker, "sgf")).text() });
    await keep(checker);
    location.assign(`${page}?handover&ply=${checker.playback.ply}`);
  };
  const ways = html`${button(t("to-review"), () => study("/review").catch(complain))}
    ${button(t("to-analysis"), () => study("/analysis").catch(complain))}
    ${shareBoardButton(() => subjectOf(checker))}`;
  return html`<div class="tools">
    ${checker.entry ? html`<div class="row ways">${ways}</div>` : nothing}
    ${numbersSwitch()}${undoButton(checker)}${button(t("editor.edit"), () => checker.edit(() => {}))}
  </div>`;
}

/** @param {Checker} checker */
export function recordPanel(checker) {
  const { game, entry, playback, missed } = checker;
  if (!game || !entry) return nothing;
  const named = COLORS.filter((color) => game.names[color]);
  const { event, round, place, date } = game.info;
  const occasion = [event, round && t("check.round", { round }), place, date]
    .filter(Boolean)
    .join(" · ");
  return html`<section class="replay card stack" aria-labelledby="replay-title">
    <h2 id="replay-title">${replayText(game)}</h2>
    ${game.recorded ? html`<p class="recorded">${recordedText(game.recorded)}</p>` : nothing}
    <ul class="findings">
      ${named.map((color) => html`<li>${chip(color)}<bdi>${game.names[color]}</bdi></li>`)}
      ${occasion ? html`<li><bdi class="hint">${occasion}</bdi></li>` : nothing}
      ${game.warnings.map((warning) => warningLine(checker, warning))}
    </ul>
    ${moveList(playback, missed.all)}${missed.view()}
  </section>`;
}
