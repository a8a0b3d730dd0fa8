import assert from "node:assert/strict";
import { test } from "node:test";
import { merged, withChanges } from "#js/pages/tournament/changes.js";

const row = (number, rank, score = 0) => ({
  number,
  rank,
  score,
  player: { name: `P${number}` },
  tiebreaks: { buchholz: 0, berger: 0 },
});
const pairing = (round, board, result = null) => ({ round, board, result });

const tournament = () => ({
  version: 1,
  standings: [row(1, 1), row(2, 2), row(3, 3)],
  pairings: [pairing(1, 1), pairing(1, 2)],
  next: [pairing(2, 1)],
  edits: [{ round: 2 }],
});
const NOTHING = { rows: [], figures: [], left: [], pairings: [], next: null, edits: null };

const after = (changes) => withChanges(tournament(), { ...NOTHING, ...changes });
const order = ({ standings }) => standings.map(({ number }) => number);

test("what a change leaves out stays as it was", () => {
  assert.deepEqual(after({ version: 2 }), { ...tournament(), version: 2 });
});

test("an empty list of coming pairings or of edits replaces the old one", () => {
  const { next, edits } = after({ next: [], edits: [] });
  assert.deepEqual([next, edits], [[], []]);
});

test("players come and go, and those of one rank stand in their order of entry", () => {
  assert.deepEqual(order(after({ rows: [row(5, 1), row(4, 1)], left: [2] })), [1, 4, 5, 3]);
});

test("new figures move a row and keep its player", () => {
  const changed = after({
    figures: [
      [3, 1, 1.5, 2, 0.75],
      [1, 3, 0, 0, 0],
    ],
  });

  assert.deepEqual(order(changed), [3, 2, 1]);
  assert.deepEqual(changed.standings[0], {
    ...row(3, 1, 1.5),
    tiebreaks: { buchholz: 2, berger: 0.75 },
  });
});

test("figures bring back nobody who has left", () => {
  assert.deepEqual(order(after({ left: [2], figures: [[2, 1, 1, 0, 0]] })), [1, 3]);
});

test("a newer pairing replaces its board's, and boards are sorted as numbers", () => {
  const older = [pairing(2, 10), pairing(2, 2)];
  const newer = [pairing(2, 2, "draw"), pairing(1, 11)];

  assert.deepEqual(merged(older, newer), [pairing(1, 11), pairing(2, 2, "draw"), pairing(2, 10)]);
});
