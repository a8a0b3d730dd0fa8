// Brings a copy of a tournament up to date.
/** @import { Changes, Pairing, Tournament } from "../../shared/tournament/types.js" */

/** @type {(tournament: Tournament, changes: Changes) => Tournament} */
export function withChanges(tournament, { rows, figures, left, pairings, next, edits, ...facts }) {
  const standings = new Map(tournament.standings.map((row) => [row.number, row]));
  for (const number of left) standings.delete(number);
  for (const row of rows) standings.set(row.number, row);
  for (const [number, rank, score, buchholz, berger] of figures) {
    const row = standings.get(number);
    if (row) standings.set(number, { ...row, rank, score, tiebreaks: { buchholz, berger } });
  }
  return {
    ...tournament,
    ...facts,
    standings: [...standings.values()].sort((a, b) => a.rank - b.rank || a.number - b.number),
    pairings: merged(tournament.pairings, pairings),
    next: next ?? tournament.next,
    edits: edits ?? tournament.edits,
  };
}

/** @type {(older: Pairing[], newer: Pairing[]) => Pairing[]} */
export function merged(older, newer) {
  const places = new Map([...older, ...newer].map((each) => [`${each.round} ${each.board}`, each]));
  return [...places.values()].sort((a, b) => a.round - b.round || a.board - b.board);
}
