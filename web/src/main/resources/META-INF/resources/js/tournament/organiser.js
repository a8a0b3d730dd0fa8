// What only the organiser sees.
/** @import { LiveTournament } from "./live.js" */
/** @import { Outcome, Pairing, Tournament } from "./types.js" */
import { card } from "../site/cards.js";
import { askFirst, form } from "../site/forms.js";
import { html, nothing } from "../site/lit.js";
import { announce, complain } from "../site/notices.js";
import { afterDraw, redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { button, dialog, dialogById, onSubmit, openDialog, select } from "../site/widgets.js";
import { nameOf } from "../site/words.js";
import { entrantName, nameText, outcomeText } from "./words.js";

/** @type {readonly Outcome[]} */
const RESULTS = ["first", "draw", "second", "first-by-forfeit", "second-by-forfeit", "neither"];
const BYE = "";

/** @type {Pairing | null} the one whose result is being entered */
let scoring = null;
/** The pairing that is being put together. */
let wanted = { round: 0, first: "", second: BYE };

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function organiserCard(live, tournament) {
  const { round, next, pairings, standings } = tournament;
  const between = pairings.every(({ result }) => result) && (!round || next.length > 0);
  const disabled = standings.filter(({ state }) => state === "active").length < 2;
  const start = () => live.send("POST", "start", { round: round + 1 }).catch(complain);
  const draft = () => live.send("POST", "pairings").catch(complain);
  const body = html`${tournament.overTheBoard ? addByName(live) : nothing}
    ${
      between
        ? html`<div class="row" data-live>
          ${button(t("cup.start", { round: round + 1 }), start, { kind: "primary", disabled })}
          ${next.length ? nothing : button(t("cup.draft"), draft, { disabled })}
        </div>`
        : nothing
    }
    <details>
      <summary>${t("cup.manage")}</summary>
      ${roster(live, tournament)}
      ${askFirst({ id: "stop", label: t("cup.stop"), text: t("cup.stop.sure"), act: () => live.send("POST", "stop") })}
    </details>`;
  return card("organiser", t("cup.organise"), body);
}

/** @param {LiveTournament} live */
function addByName(live) {
  /** @param {HTMLInputElement} field */
  const add = async (field) => {
    const name = field.value;
    await live.send("POST", "players", { name });
    announce(t("cup.added", { name }));
    // The next name may be half typed by now.
    if (field.value.startsWith(name)) field.value = field.value.slice(name.length);
  };
  return html`<form class="inline" @submit=${onSubmit((field) => add(field).catch(complain))}>
    <label class="field"><span>${t("cup.add.name")}</span><input required maxlength="30" autocomplete="off" /></label>
    <button>${t("cup.add")}</button>
  </form>`;
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function roster(live, tournament) {
  const present = tournament.standings
    .filter(({ state }) => state !== "removed")
    .map(({ player }) => player);
  return html`<ul class="rows">
    ${present.map(
      (player) => html`<li><span>${entrantName(tournament, player)}</span>
        ${askFirst({ id: player.id, label: t("cup.remove"), text: t("cup.remove.sure", { name: nameOf(player) }), act: () => live.send("DELETE", `players/${player.id}`) })}
      </li>`,
    )}
    ${tournament.removed.map(
      (player) => html`<li><s>${entrantName(tournament, player)}</s>
        ${button(t("cup.readmit"), () => live.send("PUT", `players/${player.id}`).catch(complain), { id: player.id })}
      </li>`,
    )}
  </ul>`;
}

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
export const organiserDialogs = (live, tournament) => [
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
  /** @param {Outcome} result */
  const enter = async (result) => {
    // The page's notices lie under an open dialog.
    await live.send("PUT", "results", { round, board, result }).catch(complain);
    dialogById("result").close();
  };
  return html`<div class="stack">
    ${RESULTS.map((result) => button(outcomeText(tournament, pairing, result), () => enter(result), { kind: result === pairing.result ? "primary" : undefined }))}
    ${pairing.gameId ? html`<p class="hint">${t("cup.result.about")}</p>` : nothing}
  </div>`;
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function pairingForm(live, tournament) {
  const players = tournament.next.flatMap(({ first, second }) =>
    second ? [first.id, second.id] : first.id,
  );
  /** @type {(seat: "first" | "second", options: string[]) => unknown} */
  const choice = (seat, options) =>
    select({
      label: t(`cup.seat.${seat}`),
      options,
      value: wanted[seat],
      text: (id) => (id === BYE ? t("cup.bye") : nameText(tournament, id)),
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
  const hasBye = tournament.next.some(({ second }) => !second);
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
