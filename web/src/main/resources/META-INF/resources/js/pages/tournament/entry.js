// How the tournament stands, and what that means for me.
/** @import { LiveTournament } from "./live.js" */
/** @import { Tournament } from "../../shared/tournament/types.js" */

import { signInPath } from "../../shared/frame/frame.js";
import { timeLeftWords } from "../../shared/game/time-left.js";
import { me, rename } from "../../shared/identity/identity.js";
import { notifySwitch } from "../../shared/settings/settings.js";
import { language, t, timeText } from "../../shared/texts/texts.js";
import { entrantOf, nameText, seats } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { askFirst, form } from "../../shared/widgets/forms.js";
import { complain } from "../../shared/widgets/notices.js";
import { button } from "../../shared/widgets/widgets.js";

/** A start that is nearer than this is counted down. */
const COUNTDOWN_SECONDS = 120;

/** @param {Tournament} tournament */
export function progressText(tournament) {
  const { status, round, rounds, pairings, standings } = tournament;
  if (status === "created") return t("cup.open");
  if (status === "playing")
    return t(pairings.every(({ result }) => result) ? "cup.round.done" : "cup.round.of", {
      round,
      rounds,
    });
  const winners = standings.filter(({ rank, score }) => rank === 1 && score > 0);
  if (!winners.length) return t("cup.over");
  return t("cup.won", {
    names: new Intl.ListFormat(language()).format(
      winners.map(({ player }) => nameText(tournament, player.id)),
    ),
  });
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function myPart(live, tournament) {
  if (tournament.ending)
    return html`<p>${t(`cup.ending.${tournament.ending}`)}</p>${myBoard(tournament)}`;
  return html`<p>${outlook(tournament)}</p>
    <div class="stack" data-live>${myBoard(tournament)}${entry(live, tournament)}</div>`;
}

/** @param {Tournament} tournament */
export function outlook({ round, startsAt, pairings, waiting, overTheBoard, automatic }) {
  const games = pairings.filter(({ result }) => !result).length;
  if (games) return t("cup.games-left", { games });
  if (waiting) return t(`cup.waiting.${waiting}`, { round: round + 1 });
  if (!startsAt) return t("cup.on-word", { round: round + 1 });
  if (overTheBoard && !automatic)
    return t("cup.planned", { round: round + 1, time: timeText(startsAt) });
  const seconds = Math.max(0, Math.round((Date.parse(startsAt) - Date.now()) / 1000));
  return seconds < COUNTDOWN_SECONDS
    ? t("cup.in-seconds", { round: round + 1, seconds })
    : t("cup.at-time", { round: round + 1, time: timeText(startsAt) });
}

/** @param {Tournament} tournament */
function myBoard(tournament) {
  const { id } = me();
  const mine = tournament.pairings.find(
    (each) => each.round === tournament.round && seats(each, id),
  );
  if (mine && !mine.second && !tournament.ending) {
    const bye = mine.result === "half-bye" ? "cup.my-half-bye" : "cup.my-bye";
    return html`<p>${t(tournament.system === "swiss" ? bye : "cup.my-rest")}</p>`;
  }
  if (!mine?.second || (mine.gameId ? mine.gameResult : mine.result)) return nothing;
  const first = mine.first.id === id;
  const name = nameText(tournament, first ? mine.second.id : mine.first.id);
  return mine.gameId
    ? html`<a class="button primary" data-id=${mine.gameId} href="/g/${mine.gameId}">${t("cup.my-game", { name })}</a>`
    : html`<p><b>${t(first ? "cup.my-board.first" : "cup.my-board.second", { name, board: mine.board })}</b></p>`;
}

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
function entry(live, tournament) {
  const { id, username } = me();
  if (tournament.removed.some((player) => player.id === id))
    return html`<p class="warning">${t("code.removed")}</p>`;
  const state = entrantOf(tournament, id)?.row.state;
  if (state === "active") {
    const leave = askFirst({
      id: "leave",
      label: t("cup.leave"),
      text: t("cup.leave.sure"),
      act: () => live.send("POST", "leave"),
    });
    return html`<p class="hint">${entrantOf(tournament, id)?.mark ? t("cup.entered.as", { name: nameText(tournament, id) }) : t("cup.entered")} ${tournament.overTheBoard ? "" : callText(tournament)}</p>${notifySwitch()}${leave}`;
  }
  if (tournament.game.rated && !username)
    return html`<a class="button primary" href=${signInPath()}>${t("invite.sign-in")}</a>`;
  const join = () => live.send("POST", "join").catch(complain);
  if (state)
    return html`<p class="warning">${t(state === "absent" ? "cup.was-absent" : "cup.withdrew")}</p>
      ${button(t("cup.return"), join, { kind: "primary" })}`;
  if (tournament.organiser.id === id) return button(t("cup.join.too"), join);
  return entryForm(live, tournament);
}

/**
 * A table of "Guest 4821" tells nobody who won, so a guest is asked for a name on the way in.
 * @type {(live: LiveTournament, tournament: Tournament) => unknown}
 */
function entryForm(live, { needsCode }) {
  const nameField = html`<label class="field"><span>${t("account.name")}</span>
    <input name="name" maxlength="30" autocomplete="nickname" value=${me().name} /></label>`;
  const codeField = html`<label class="field"><span>${t("cup.code")}</span>
    <input name="code" required maxlength="30" autocomplete="off" autocapitalize="none" /></label>`;
  return form({
    id: "entry-form",
    fields: [me().username ? nothing : nameField, needsCode ? codeField : nothing],
    label: t("cup.join"),
    fieldOfCode: { "wrong-code": "code", "name-taken": "name", "bad-name": "name" },
    send: async ({ name = "", code }) => {
      if (name.trim() && name.trim() !== me().name) await rename(name.trim());
      await live.send("POST", "join", { code });
    },
  });
}

/** @param {Tournament} tournament */
function callText({ firstMoveSeconds: seconds, game }) {
  if (game.clock?.daysPerMove) return t("cup.call.slow", { time: timeLeftWords(seconds * 1000) });
  const [unit, length] =
    seconds % 3600 === 0 ? ["hour", 3600] : seconds % 60 === 0 ? ["minute", 60] : ["second", 1];
  const words = new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" });
  return t("cup.call", { time: words.format(seconds / length) });
}
