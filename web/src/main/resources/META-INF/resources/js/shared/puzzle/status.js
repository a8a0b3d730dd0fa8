// What a puzzle asks for, and how a try at it stands.
/** @import { Attempt } from "./attempt.js" */
/** @import { Puzzle } from "./types.js" */
import { colorText, motifText } from "../engine/words.js";
import { opposite } from "../game/words.js";
import { withTerm } from "../lessons/terms.js";
import { isTemporary } from "../net/api.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { button, question } from "../widgets/widgets.js";

/** @param {Puzzle} puzzle */
export const taskText = ({ goal, turn }) => t(`puzzle.task.${goal}`, { color: colorText(turn) });

/** @param {Attempt} attempt */
export function status(attempt) {
  const { board, state, trouble } = attempt;
  const again =
    trouble && isTemporary(trouble.fault) ? button(t("puzzle.resend"), trouble.again) : nothing;
  const lead = state === "solving" ? nothing : html`<b>${t(`puzzle.${state}`)}</b> `;
  return html`
    <p role="status" class="puzzle-status ${board.note ? "warning" : state}">${board.note ?? [lead, sentence(attempt)]}</p>
    <div class="failure" role="alert">${trouble ? question(explain(trouble.fault), again) : nothing}</div>`;
}

/** @param {Attempt} attempt */
function sentence({ state, puzzle, moves, awaitsReply, motif, hinted }) {
  const color = colorText(opposite(puzzle.turn));
  const [theme] = puzzle.themes;
  if (motif) return withTerm(t("puzzle.beaten", { color, motif: motifText(motif) }), motif);
  if (state === "failed")
    return theme === "five" ? t("puzzle.no-five") : t("puzzle.held", { color });
  if (state !== "solving") {
    if (theme === "defence") return t("puzzle.stopped", { color });
    return theme ? withTerm(t("puzzle.theme.was", { motif: motifText(theme) }), theme) : nothing;
  }
  if (awaitsReply) return t("puzzle.thinking", { color });
  if (hinted) return t("puzzle.hinted");
  if (moves.length) return t("puzzle.go-on");
  if (puzzle.gameId) return t("puzzle.own");
  return theme === "five" ? t("puzzle.start.five") : t(`puzzle.start.${puzzle.goal}`, { color });
}
