// The evening on a wall: who sits where, the games and the standings. Long lists take turns.
/** @import { LiveTournament } from "./live.js" */
/** @import { Pairing, Tournament } from "../../shared/tournament/types.js" */
import { stonePaints } from "../../shared/board/drawing.js";
import { language, t } from "../../shared/texts/texts.js";
import { nameText, POINTS } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { qrCode } from "../../shared/widgets/sharing.js";
import { button } from "../../shared/widgets/widgets.js";
import { BOARDS_PER_PAGE, byeText, pairingItem } from "./boards.js";
import { outlook, progressText } from "./entry.js";
import { standings } from "./tables.js";

export const PROJECTOR = "?view=projector";

/** Time enough to find one's name. */
const TURN_MS = 12_000;
/** The style sheet sizes the type so that this many fill the screen. */
const ROWS = 16;
const BOARDS = 4;

let turn = 0;
let paused = false;

export const isProjected = () => new URLSearchParams(location.search).get("view") === "projector";

/** @type {(live: LiveTournament, tournament: Tournament) => unknown} */
export function projector(live, tournament) {
  const { id, next, round, status } = tournament;
  const shown = next.length ? next : tournament.pairings.filter((each) => each.round === round);
  const games = shown.filter(({ gameId }) => gameId);
  const [from, to] = share(tournament.standings.length, ROWS);
  const toggle = () => {
    paused = !paused;
    redraw();
  };
  const invitation = html`${qrCode(`${location.origin}/t/${id}`)}<p>${location.host}/t/${id}</p>`;
  return html`<main class="projector">
    <div class="projector-head">
      <h1><bdi>${tournament.name}</bdi></h1>
      <p><b>${progressText(tournament)}</b> ${tournament.ending ? "" : outlook(tournament)}</p>
      ${button(t(paused ? "cup.projector.resume" : "cup.projector.pause"), toggle, { kind: "quiet" })}
      <a href="/t/${id}">${t("close")}</a>
    </div>
    ${!shown.length && status !== "over" ? card("share", t("cup.projector.scan"), invitation) : nothing}
    ${shown.length && status !== "over" ? card("by-name", t("cup.next", { round: shown[0].round }), byName(tournament, shown)) : nothing}
    ${games.length ? card("round", t("cup.games"), boards(live, tournament, games)) : nothing}
    ${card("standings", t(round ? "cup.standings" : "cup.entrants"), standings(tournament, from, to))}
    ${stonePaints}
  </main>`;
}

/**
 * The part of a list whose turn it is.
 * @type {(length: number, size: number) => [number, number]}
 */
function share(length, size) {
  const from = (turn % Math.max(1, Math.ceil(length / size))) * size;
  return [from, from + size];
}

/** @type {(tournament: Tournament, pairings: Pairing[]) => unknown} */
function byName(tournament, pairings) {
  const places = pairings
    .flatMap((pairing) =>
      [pairing.first, pairing.second].flatMap((seat, index) =>
        seat ? { pairing, index, name: nameText(tournament, seat.id) } : [],
      ),
    )
    .sort((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
  /** @param {typeof places[number]} place */
  const row = ({ pairing: { board, first, second, result }, index, name }) => {
    const rest = result === "half-bye" ? t("cup.rest.half-bye") : byeText(tournament);
    return html`<tr><th scope="row" class="wide"><bdi>${name}</bdi></th>
      <td><b>${second ? board : ""}</b></td><td>${second ? t(index ? "cup.seat.2" : "cup.seat.1") : ""}</td>
      <td class="wide"><bdi>${second ? nameText(tournament, (index ? first : second).id) : rest}</bdi></td>
      <td>${second && result ? POINTS[result][index] : ""}</td></tr>`;
  };
  const heads = /** @type {const} */ (["player", "table", "seat", "opponent", "points"]);
  return html`<table aria-labelledby="by-name-title">
    <thead><tr>${heads.map((head) => html`<th scope="col">${t(`cup.${head}`)}</th>`)}</tr></thead>
    <tbody>${places.slice(...share(places.length, ROWS)).map(row)}</tbody>
  </table>`;
}

/** @type {(live: LiveTournament, tournament: Tournament, games: Pairing[]) => unknown} */
function boards(live, tournament, games) {
  const [from, to] = share(games.length, BOARDS);
  const page = Math.floor(from / BOARDS_PER_PAGE) + 1;
  if (page !== live.page) afterDraw(() => live.turnTo(page));
  return html`<ul class="pairings ${games.length === 1 ? "alone" : ""}">
    ${games.slice(from, to).map((game) => pairingItem(tournament, game, live.boards.get(game.gameId ?? "")))}
  </ul>`;
}

setInterval(() => {
  if (paused || !isProjected()) return;
  turn++;
  redraw();
}, TURN_MS);
