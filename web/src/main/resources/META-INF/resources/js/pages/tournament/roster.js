// The organiser's list of players, and what can be done for each.
/** @import { LiveTournament } from "./live.js" */
/** @import { Row, Tournament } from "../../shared/tournament/types.js" */

import { nameOf } from "../../shared/game/words.js";
import { tag } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { entrantName, entrantOf, nameText } from "../../shared/tournament/words.js";
import { keyed } from "../../shared/view/keyed.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw } from "../../shared/view/screen.js";
import { askFirst, form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { button, dialog, dialogById, openDialog } from "../../shared/widgets/widgets.js";

/** Only a player who was added by name has an id like this. */
const TYPED = /^named-/;

/** The id of the player whose dialog is open. */
let chosen = "";

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function roster(live, tournament) {
  const over = tournament.status === "over";
  /** @param {string} id */
  const readmit = (id) =>
    over
      ? nothing
      : button(t("cup.readmit"), () => live.send("PUT", `players/${id}`).catch(complain), { id });
  /** @param {Row} row */
  const item = ({ player: { id }, state }) => {
    const open = () => {
      chosen = id;
      afterDraw(() => openDialog("player"));
    };
    const remove = askFirst({
      id,
      label: t("cup.remove"),
      text: t("cup.remove.sure", { name: nameText(tournament, id) }),
      act: () => live.send("DELETE", `players/${id}`),
    });
    const changeable = over ? TYPED.test(id) : state === "active" || tournament.overTheBoard;
    return html`<li><span>${entrantName(tournament, id)}${state === "active" ? nothing : tag(t(`cup.state.${state}`))}</span>
      ${state === "absent" ? readmit(id) : nothing}
      ${changeable ? button(t("cup.change"), open, { id }) : nothing}${over ? nothing : remove}</li>`;
  };
  const present = tournament.standings.filter(({ state }) => state !== "removed");
  if (!present.length && !tournament.removed.length)
    return html`<p class="empty">${t("cup.entrants.empty")}</p>`;
  return html`<ul class="rows">
    ${present.sort((a, b) => a.number - b.number).map(item)}
    ${tournament.removed.map((player) => html`<li><s><bdi>${nameOf(player)}</bdi></s>${readmit(player.id)}</li>`)}
  </ul>`;
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function playerDialog(live, tournament) {
  const row = entrantOf(tournament, chosen)?.row;
  const canRest =
    row?.state === "active" && !tournament.ending && tournament.round < tournament.rounds;
  const body =
    row &&
    html`<div class="stack">
      ${tournament.overTheBoard ? details(live, row) : nothing}
      ${canRest ? rest(live, tournament) : nothing}
    </div>`;
  return dialog("player", nameText(tournament, chosen), keyed(chosen, body));
}

/** @type {(live: LiveTournament, row: Row) => unknown} */
const details = (live, { player, rating: known }) =>
  form({
    id: "player-form",
    fields: html`${
      TYPED.test(player.id)
        ? html`<label class="field"><span>${t("cup.player")}</span>
          <input name="name" required maxlength="30" autocomplete="off" value=${player.name} /></label>`
        : nothing
    }
      <label class="field"><span>${t("cup.rating")}</span>
        <input name="rating" type="number" min="1" max="4000" value=${known ?? ""} /></label>
      <p class="hint">${t("cup.rating.about")}</p>`,
    label: t("save"),
    fieldOfCode: { "already-entered": "name", "bad-name": "name" },
    send: async ({ name, rating }) => {
      await live.send("PATCH", `players/${player.id}`, { name, rating: Number(rating) || null });
      dialogById("player").close();
    },
  });

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function rest(live, { round: last, rounds, system }) {
  /** @type {("half-bye" | "round-off")[]} */
  const kinds = system === "swiss" ? ["half-bye", "round-off"] : ["round-off"];
  const coming = Array.from({ length: rounds - last }, (_, i) => last + 1 + i);
  return form({
    id: "rest-form",
    fields: html`<div class="row">
      <label class="field"><span>${t("cup.rest")}</span><select name="result">
        ${kinds.map((kind) => html`<option value=${kind}>${t(`cup.rest.${kind}`)}</option>`)}
      </select></label>
      <label class="field"><span>${t("cup.which-round")}</span><select name="round">
        ${coming.map((round) => html`<option value=${round}>${t("cup.round", { round })}</option>`)}
      </select></label>
    </div>`,
    label: t("cup.rest.give"),
    send: async ({ result, round }) => {
      await live.send("PUT", "pairings", { round: Number(round), first: chosen, result });
      dialogById("player").close();
    },
  });
}
