// The organiser's dialogs for one board: its result, and before its round starts, its players.
/** @import { LiveTournament } from "./live.js" */
/** @import { Pairing, PairingResult, Tournament } from "../../shared/tournament/types.js" */

import { t } from "../../shared/texts/texts.js";
import { nameText, resultText } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, dialog, dialogById, openDialog, select } from "../../shared/widgets/widgets.js";
import { byeText } from "./boards.js";

/** @type {readonly PairingResult[]} */
const RESULTS = ["first", "draw", "second", "first-by-forfeit", "second-by-forfeit", "neither"];
const BYE = "";

/** @type {Pairing | null} the one whose result is being entered */
let scoring = null;
/** The pairing that is being put together. */
let wanted = { round: 0, first: "", second: BYE };

/** @param {Pairing} pairing */
export function askForResult(pairing) {
  scoring = pairing;
  afterDraw(() => openDialog("result"));
}

/** @param {Pairing} pairing */
export function askForPairing({ round, first, second }) {
  wanted = { round, first: first.id, second: second?.id ?? BYE };
  afterDraw(() => openDialog("pairing"));
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export const correctionDialogs = (live, tournament) => [
  dialog(
    "result",
    t("cup.result", { round: scoring?.round ?? 0, board: scoring?.board ?? 0 }),
    scoring && results(live, tournament, scoring),
  ),
  dialog("pairing", t("cup.change.title"), pairingForm(live, tournament)),
];

/** @type {(live: LiveTournament, tournament: Tournament, pairing: Pairing) => unknown} */
function results(live, tournament, pairing) {
  const { round, board } = pairing;
  /** @param {PairingResult | null} result */
  const enter = async (result) => {
    // The page's notices lie under an open dialog.
    await live.send("PUT", "results", { round, board, result }).catch(complain);
    dialogById("result").close();
  };
  return html`<div class="stack">
    ${RESULTS.map((result) => button(resultText(tournament, pairing, result), () => enter(result), { kind: result === pairing.result ? "primary" : undefined }))}
    ${pairing.result ? button(t("cup.result.clear"), () => enter(null), { kind: "quiet" }) : nothing}
    ${pairing.gameResult ? html`<p>${t("cup.result.played", { result: resultText(tournament, pairing, pairing.gameResult) })}</p>` : nothing}
    ${pairing.gameId ? html`<p class="hint">${t("cup.result.about")}</p>` : nothing}
  </div>`;
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function pairingForm(live, tournament) {
  const players = tournament.next
    .filter(({ result }) => result !== "half-bye")
    .flatMap(({ first, second }) => (second ? [first.id, second.id] : first.id));
  /** @type {(seat: "first" | "second", options: string[]) => unknown} */
  const choice = (seat, options) =>
    select({
      label: t(`cup.seat.${seat}`),
      options,
      value: wanted[seat],
      text: (id) => (id === BYE ? byeText(tournament) : nameText(tournament, id)),
      onChange: (id) => {
        // Whoever is picked from the other seat changes places.
        const other = seat === "first" ? "second" : "first";
        wanted = {
          ...wanted,
          [seat]: id,
          [other]: wanted[other] === id ? wanted[seat] : wanted[other],
        };
        redraw();
      },
    });
  const hasBye = tournament.next.some(({ result }) => result === "bye");
  return form({
    id: "pairing-form",
    fields: html`${choice("first", players)}${choice("second", hasBye ? [...players, BYE] : players)}
      <p class="hint">${t("cup.change.about")}</p>`,
    label: t("save"),
    send: async () => {
      const [first, second] = [wanted.first, wanted.second].filter((id) => id !== BYE);
      await live.send("PUT", "pairings", { round: wanted.round, first, second });
      dialogById("pairing").close();
    },
  });
}
