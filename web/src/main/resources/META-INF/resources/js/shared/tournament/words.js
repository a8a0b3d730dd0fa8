// A tournament's facts, in words.
/** @import { Edit, Heading, PairingResult, Row, Tournament } from "./types.js" */

import { nameOf, termsText } from "../game/words.js";
import { playerName } from "../players/players.js";
import { t, timeText } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";

/** @type {Record<PairingResult, [string, string]>} what the first seat and the second get */
export const POINTS = {
  first: ["1", "0"],
  second: ["0", "1"],
  draw: ["½", "½"],
  "first-by-forfeit": ["+", "−"],
  "second-by-forfeit": ["−", "+"],
  neither: ["−", "−"],
  bye: ["1", ""],
  "half-bye": ["½", ""],
  "round-off": ["", ""],
};

/** @param {Heading} tournament */
export const factsText = ({ system, game, overTheBoard }) =>
  [t(`cup.${system}`), termsText(game), overTheBoard && t("cup.over-the-board")]
    .filter(Boolean)
    .join(" · ");

/** @param {Heading} tournament */
export function stageText({ status, round, startsAt }) {
  if (status === "over") return t("cup.over");
  if (status === "playing") return t("cup.round", { round });
  return startsAt ? t("cup.starts", { time: timeText(startsAt) }) : t("cup.open");
}

/** @type {WeakMap<Row[], Map<string, {row: Row, mark: string}>>} */
const indexes = new WeakMap();

/**
 * A player's row, and if another has the same name, their entry number to tell the two apart.
 * @type {(tournament: Tournament, id: string | undefined) => {row: Row, mark: string} | undefined}
 */
export function entrantOf({ standings }, id) {
  if (!indexes.has(standings)) {
    /** @param {Row} row */
    const key = ({ player }) => player.name.toLowerCase();
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const row of standings) uses.set(key(row), (uses.get(key(row)) ?? 0) + 1);
    /** @param {Row} row */
    const mark = (row) => (uses.get(key(row)) === 1 ? "" : ` #${row.number}`);
    indexes.set(
      standings,
      new Map(standings.map((row) => [row.player.id, { row, mark: mark(row) }])),
    );
  }
  return indexes.get(standings)?.get(id ?? "");
}

/** @type {(tournament: Tournament, id: string | undefined) => string} */
export function nameText(tournament, id) {
  const entrant = entrantOf(tournament, id);
  return `${nameOf(entrant?.row.player ?? null)}${entrant?.mark ?? ""}`;
}

/**
 * At real boards people know each other, and need no mark that says who is a guest.
 * @type {(tournament: Tournament, id: string) => unknown}
 */
export function entrantName(tournament, id) {
  const { row, mark } = entrantOf(tournament, id) ?? {};
  const player = row?.player ?? null;
  const name =
    tournament.overTheBoard && !player?.username
      ? html`<bdi class="name">${nameOf(player)}</bdi>`
      : playerName(player);
  return [name, mark ? html`<small class="namesake">${mark}</small>` : nothing];
}

/** @type {(pairing: Edit, id: string) => boolean} */
export const seats = ({ first, second }, id) => first.id === id || second?.id === id;

/**
 * The active players who have no place in the round that is drafted.
 * @param {Tournament} tournament
 */
export function roundOff({ next, standings }) {
  const placed = new Set(next.flatMap(({ first, second }) => [first.id, second?.id]));
  return standings
    .filter(({ player, state }) => state === "active" && !placed.has(player.id))
    .map(({ player }) => player.id);
}

/** @type {(tournament: Tournament, pairing: Edit, result: PairingResult) => string} */
export function resultText(tournament, { first, second }, result) {
  const winner = result.startsWith("second") ? second : first;
  return t(`cup.result.${result}`, { name: nameText(tournament, winner?.id) });
}
