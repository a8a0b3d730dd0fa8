// What only the organiser sees.
/** @import { LiveTournament } from "./live.js" */
/** @import { Edit, Tournament } from "../../shared/tournament/types.js" */

import { t } from "../../shared/texts/texts.js";
import { resultText } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { askFirst } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { button } from "../../shared/widgets/widgets.js";
import { correctionDialogs } from "./corrections.js";
import { addByName } from "./name-queue.js";
import { changePlan, planChangeDialog } from "./plan-change.js";
import { PROJECTOR } from "./projector.js";
import { playerDialog, roster } from "./roster.js";
import { roundEditor } from "./round-editor.js";

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function organiserCard(live, tournament) {
  const over = tournament.status === "over";
  const ending = over
    ? button(t("cup.reopen"), () => live.send("POST", "reopen").catch(complain))
    : askFirst({
        id: "stop",
        label: t("cup.stop"),
        text: t("cup.stop.sure"),
        act: () => live.send("POST", "stop"),
      });
  const body = html`${tournament.overTheBoard && !over ? addByName(live) : nothing}
    ${over ? nothing : nextRound(live, tournament)}
    ${over ? nothing : rests(live, tournament)}
    <div class="row">
      ${button(t("cup.edit"), () => changePlan(live, tournament).catch(complain))}
      <a class="button" href=${PROJECTOR} target="_blank">${t("cup.projector")}</a>
      ${ending}
    </div>
    <details>
      <summary>${t("cup.manage")}</summary>
      ${roster(live, tournament)}
    </details>`;
  return card("organiser", t("cup.organise"), body);
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export const organiserDialogs = (live, tournament) => [
  correctionDialogs(live, tournament),
  playerDialog(live, tournament),
  roundEditor(live, tournament),
  planChangeDialog(live, tournament),
];

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function nextRound(live, { round, next, standings, waiting }) {
  if (round && !next.length) return nothing;
  const disabled =
    waiting === "still-playing" || standings.filter(({ state }) => state === "active").length < 2;
  const start = () => live.send("POST", "start", { round: round + 1 }).catch(complain);
  const draft = () => live.send("POST", "pairings").catch(complain);
  return html`<div class="row" data-live>
    ${button(t("cup.start", { round: round + 1 }), start, { kind: "primary", disabled })}
    ${next.length ? nothing : button(t("cup.draft"), draft, { disabled })}
  </div>`;
}

/**
 * The half-point byes and rounds off that have been given for rounds to come.
 * @type {(live: LiveTournament, tournament: Tournament) => unknown}
 */
function rests(live, tournament) {
  /** @param {Edit} edit */
  const row = (edit) => {
    const { round, first, result } = edit;
    if (!result || result === "bye") return [];
    const undo = () => live.send("DELETE", `pairings?round=${round}&player=${first.id}`);
    return html`<li><span>${t("cup.round", { round })}: ${resultText(tournament, edit, result)}</span>
      ${button(t("cup.undo"), () => undo().catch(complain), { id: `${round} ${first.id}` })}</li>`;
  };
  const rows = tournament.edits.flatMap(row);
  return rows.length ? html`<ul class="rows">${rows}</ul>` : nothing;
}
