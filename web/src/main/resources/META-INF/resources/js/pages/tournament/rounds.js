// The pairings of one round, and those of the round to come.
/** @import { LiveTournament } from "./live.js" */
/** @import { Pairing, Tournament } from "../../shared/tournament/types.js" */

import { language, t } from "../../shared/texts/texts.js";
import { nameText, roundOff } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card, pager } from "../../shared/widgets/cards.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, select } from "../../shared/widgets/widgets.js";
import { BOARDS_PER_PAGE, pairingItem } from "./boards.js";
import { askForPairing, askForResult } from "./corrections.js";
import { editRound } from "./round-editor.js";

/** The earlier round that is being looked at, or 0. */
let picked = 0;

export function showLatestRound() {
  picked = 0;
}

/** @type {(live: LiveTournament, tournament: Tournament, organises: boolean) => unknown} */
export function roundCards(live, tournament, organises) {
  const { next, round } = tournament;
  return html`${next.length ? card("next", t("cup.next", { round: round + 1 }), coming(tournament, organises)) : nothing}
    ${round ? card("round", t("cup.games"), played(live, tournament, organises)) : nothing}`;
}

/** @type {(tournament: Tournament, organises: boolean) => unknown} */
function coming(tournament, organises) {
  /** @param {Pairing} each */
  const item = (each) => {
    const changeable = organises && each.result !== "half-bye";
    const change = button(t("cup.change"), () => askForPairing(each));
    return pairingItem(tournament, each, undefined, changeable ? change : nothing);
  };
  const off = roundOff(tournament).map((id) => nameText(tournament, id));
  return html`<ul class="pairings">${tournament.next.map(item)}</ul>
    ${off.length ? html`<p>${t("cup.have-off", { names: new Intl.ListFormat(language()).format(off) })}</p>` : nothing}
    ${organises ? button(t("cup.editor"), () => editRound(tournament)) : nothing}`;
}

/** @type {(live: LiveTournament, tournament: Tournament, organises: boolean) => unknown} */
function played(live, tournament, organises) {
  const round = picked >= tournament.fromRound ? picked : tournament.round;
  const all = tournament.pairings.filter((each) => each.round === round);
  const { page } = live;
  /** @param {Pairing} each */
  const item = (each) => {
    const board = round === tournament.round ? live.boards.get(each.gameId ?? "") : undefined;
    return pairingItem(tournament, each, board, organises ? score(tournament, each) : nothing);
  };
  /** @param {number} each */
  const pick = async (each) => {
    if (each < tournament.fromRound) await live.loadAllRounds().catch(complain);
    picked = each === tournament.round ? 0 : each;
    live.turnTo(1);
  };
  return html`${
    tournament.round > 1
      ? select({
          label: t("cup.which-round"),
          options: Array.from({ length: tournament.round }, (_, i) => i + 1),
          value: round,
          text: (each) => t("cup.round", { round: each }),
          onChange: pick,
        })
      : nothing
  }
    <ul class="pairings">${all.slice((page - 1) * BOARDS_PER_PAGE, page * BOARDS_PER_PAGE).map(item)}</ul>
    ${pager({ page, more: all.length > page * BOARDS_PER_PAGE }, (to) => live.turnTo(to))}`;
}

/** @type {(tournament: Tournament, pairing: Pairing) => unknown} */
function score(tournament, each) {
  if (!each.second) return nothing;
  const due = !each.result && (tournament.overTheBoard || each.gameResult);
  return button(t(each.result ? "cup.correct" : "cup.enter"), () => askForResult(each), {
    kind: due ? "primary" : undefined,
  });
}
