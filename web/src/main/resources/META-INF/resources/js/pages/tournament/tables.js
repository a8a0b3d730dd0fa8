/** @import { Pairing, Row, Tournament } from "../../shared/tournament/types.js" */
import { me } from "../../shared/identity/identity.js";
import { tag } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { entrantName, POINTS } from "../../shared/tournament/words.js";
import { html, nothing } from "../../shared/view/lit.js";

/** @typedef {{round: number, gameId: string | null, opponent: string, first: boolean, points: string}} Entry */

/** @param {Tournament} tournament */
export function standings(tournament, from = 0, to = Infinity) {
  const { standings: rows, round, system } = tournament;
  const rated = rows.some(({ rating }) => rating);
  if (!rows.length) return html`<p class="empty">${t("cup.entrants.empty")}</p>`;
  return html`<table aria-labelledby="standings-title">
    <thead><tr>
      <th scope="col">${t(round ? "cup.rank" : "cup.number")}</th>
      <th scope="col" class="wide">${t("cup.player")}</th>
      ${round ? scoreHeads(tournament) : rated ? html`<th scope="col" class="number">${t("cup.rating")}</th>` : nothing}
    </tr></thead>
    <tbody>${rows.slice(from, to).map(
      (row, i) => html`<tr class=${row.player.id === me().id ? "me" : ""}>
        <td>${round ? rankText(row) : from + i + 1}</td>${name(tournament, row)}${round ? scores(tournament, row) : rated ? html`<td class="number">${row.rating}</td>` : nothing}
      </tr>`,
    )}</tbody>
  </table>
  ${round ? html`<p class="hint">${t(`cup.tiebreaks.${system}`)}</p>` : nothing}
  ${rows.some(({ annulled }) => annulled) ? html`<p class="hint">${t("cup.annulled")}</p>` : nothing}`;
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

  /** @type {(game: Entry) => unknown} */
  const entry = ({ opponent, first, points, gameId }) => {
    const against = opponent ? `${numbers.get(opponent)}${first ? "a" : "b"}` : t("cup.bye.short");
    const text = html`${swiss ? html`<small>${against}</small> ` : nothing}<b>${points}</b>`;
    return gameId ? html`<a href="/g/${gameId}">${text}</a>` : html`<span>${text}</span>`;
  };
  /** @type {(row: Row, column: number) => unknown} */
  const cell = (row, column) => {
    const played = (games.get(row.player.id) ?? []).filter(
      ({ round, opponent }) => (swiss ? round : numbers.get(opponent)) === column,
    );
    if (swiss) return html`<td>${played.map(entry)}</td>`;
    const other = rows[column - 1];
    if (other === row) return html`<td class="self"></td>`;
    const owed = Array(Math.max(0, tournament.cycles - played.length)).fill(walkover(row, other));
    return html`<td class=${row.annulled || other.annulled ? "annulled" : ""}>
      ${played.map(entry)}${owed.map((sign) => sign && html`<span><b>${sign}</b></span>`)}</td>`;
  };

  return html`<div class="scroller" tabindex="0" role="group" aria-labelledby="crosstable-title">
    <table class="crosstable">
      <thead><tr>
        <th scope="col">${t("cup.number")}</th><th scope="col" class="wide">${t("cup.player")}</th>
        ${columns.map((column) => html`<th scope="col">${swiss ? t("cup.round.short", { round: column }) : column}</th>`)}
        ${scoreHeads(tournament)}
        <th scope="col">${t("cup.rank")}</th>
      </tr></thead>
      <tbody>${rows.map(
        (row, i) => html`<tr>
          <td>${i + 1}</td>${name(tournament, row)}${columns.map((column) => cell(row, column))}
          ${scores(tournament, row)}<td>${rankText(row)}</td>
        </tr>`,
      )}</tbody>
    </table>
  </div>
  <p class="hint">${swiss ? t("cup.legend.swiss") : ""} ${t("cup.legend")} ${rows.some(({ annulled }) => annulled) ? t("cup.annulled") : ""}</p>`;
}

/** @param {Pairing[]} pairings */
function gamesByPlayer(pairings) {
  /** @type {Map<string, Entry[]>} */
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
  html`<th scope="row" class="wide">${entrantName(tournament, player.id)}${state === "active" ? nothing : tag(t(`cup.state.${state}`))}</th>`;

/**
 * In a round robin, the earlier to leave forfeits a game that remains, unless none of theirs counts.
 * @type {(row: Row, other: Row) => string}
 */
function walkover(row, other) {
  if (row.annulled || other.annulled) return "";
  if (row.departure === other.departure) return row.departure ? "−" : "";
  return other.departure && (!row.departure || row.departure > other.departure) ? "+" : "−";
}

/** @param {Row} row */
const rankText = ({ rank, annulled }) => (annulled ? "–" : rank);

/**
 * Everyone in a round robin has the same opponents, so Buchholz parts nobody there.
 * @type {(tournament: Tournament) => ("buchholz" | "berger")[]}
 */
const tiebreaksOf = ({ system }) => (system === "swiss" ? ["buchholz", "berger"] : ["berger"]);

/** @param {Tournament} tournament */
const scoreHeads = (tournament) =>
  /** @type {const} */ (["score", ...tiebreaksOf(tournament)]).map(
    (figure) => html`<th scope="col" class="number">${t(`cup.${figure}`)}</th>`,
  );

/** @type {(tournament: Tournament, row: Row) => unknown} */
const scores = (tournament, { score, tiebreaks }) => [
  html`<td class="number"><b>${score}</b></td>`,
  tiebreaksOf(tournament).map((figure) => html`<td class="number">${tiebreaks[figure]}</td>`),
];
