/** @import { Pairing, Row, Tournament } from "./types.js" */
import { me } from "../site/identity.js";
import { html, nothing } from "../site/lit.js";
import { tag } from "../site/players.js";
import { t } from "../site/texts.js";
import { entrantName, POINTS } from "./words.js";

/** @param {Tournament} tournament */
export function standings(tournament) {
  const { standings: rows, round } = tournament;
  if (!rows.length) return html`<p class="empty">${t("cup.entrants.empty")}</p>`;
  return html`<table aria-labelledby="standings-title">
    <thead><tr>
      <th scope="col">${t(round ? "cup.rank" : "cup.number")}</th>
      <th scope="col" class="wide">${t("cup.player")}</th>
      ${round ? scoreHeads() : nothing}
    </tr></thead>
    <tbody>${rows.map(
      (row, i) => html`<tr class=${row.player.id === me().id ? "me" : ""}>
        <td>${round ? row.rank : i + 1}</td>${name(tournament, row)}${round ? scores(row) : nothing}
      </tr>`,
    )}</tbody>
  </table>
  ${round ? html`<p class="hint">${t("cup.tiebreaks")}</p>` : nothing}`;
}

/**
 * A column for each opponent in a round robin, and for each round in a Swiss.
 * @param {Tournament} tournament
 */
export function crosstable(tournament) {
  const { standings: rows, system } = tournament;
  const numbers = new Map(rows.map(({ player }, i) => [player.id, i + 1]));
  const games = gamesByPlayer(tournament.pairings);
  const swiss = system === "swiss";
  const columns = Array.from({ length: swiss ? tournament.round : rows.length }, (_, i) => i + 1);
  const hasByes = !swiss && tournament.pairings.some(({ second }) => !second);

  /** @type {(row: Row, column: number) => unknown} */
  const cell = ({ player }, column) => {
    const game = games
      .get(player.id)
      ?.find(({ round, opponent }) => (swiss ? round : numbers.get(opponent)) === column);
    if (!game)
      return html`<td class=${!swiss && numbers.get(player.id) === column ? "self" : ""}></td>`;
    const against = game.opponent
      ? `${numbers.get(game.opponent)}${game.first ? "a" : "b"}`
      : t("cup.bye");
    const text = html`${swiss ? html`<small>${against}</small> ` : nothing}<b>${game.points}</b>`;
    return html`<td>${game.gameId ? html`<a href="/g/${game.gameId}">${text}</a>` : text}</td>`;
  };
  /** @param {Row} row */
  const byes = ({ player }) =>
    games.get(player.id)?.filter(({ opponent }) => !opponent).length ?? 0;

  return html`<div class="scroller" tabindex="0" role="group" aria-labelledby="crosstable-title">
    <table class="crosstable">
      <thead><tr>
        <th scope="col">${t("cup.number")}</th><th scope="col" class="wide">${t("cup.player")}</th>
        ${columns.map((column) => html`<th scope="col">${swiss ? t("cup.round.short", { round: column }) : column}</th>`)}
        ${hasByes ? html`<th scope="col">${t("cup.bye")}</th>` : nothing}${scoreHeads()}
        <th scope="col">${t("cup.rank")}</th>
      </tr></thead>
      <tbody>${rows.map(
        (row, i) => html`<tr>
          <td>${i + 1}</td>${name(tournament, row)}${columns.map((column) => cell(row, column))}
          ${hasByes ? html`<td>${byes(row)}</td>` : nothing}${scores(row)}<td>${row.rank}</td>
        </tr>`,
      )}</tbody>
    </table>
  </div>
  <p class="hint">${swiss ? t("cup.legend.swiss") : ""} ${t("cup.legend")}</p>`;
}

/** @param {Pairing[]} pairings */
function gamesByPlayer(pairings) {
  /** @type {Map<string, {round: number, gameId: string | null, opponent: string, first: boolean, points: string}[]>} */
  const games = new Map();
  for (const { round, gameId, first, second, result } of pairings) {
    const ids = [first.id, second?.id ?? ""];
    for (const [seat, id] of ids.entries()) {
      const game = {
        round,
        gameId,
        opponent: ids[1 - seat],
        first: !seat,
        points: result ? POINTS[result][seat] : "…",
      };
      if (id) games.set(id, [...(games.get(id) ?? []), game]);
    }
  }
  return games;
}

/** @type {(tournament: Tournament, row: Row) => unknown} */
const name = (tournament, { player, state }) =>
  html`<th scope="row" class="wide">${entrantName(tournament, player)}${state === "active" ? nothing : tag(t(`cup.state.${state}`))}</th>`;

const scoreHeads = () =>
  /** @type {const} */ (["score", "buchholz", "berger"]).map(
    (figure) => html`<th scope="col" class="number">${t(`cup.${figure}`)}</th>`,
  );

/** @param {Row} row */
const scores = ({ score, tiebreaks }) =>
  html`<td class="number"><b>${score}</b></td><td class="number">${tiebreaks.buchholz}</td><td class="number">${tiebreaks.berger}</td>`;
