import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterMove,
  afterResigning,
  afterThinking,
  afterUndo,
  beatenRung,
  newGame,
  turnOf,
} from "#js/pages/play/game.js";
import { isOpen, nextRung } from "#js/shared/engine/ladder.js";
import { linkedRecord } from "#js/shared/replay/linked-record.js";
import { asSgf } from "#js/shared/replay/links.js";

const start = { rule: "standard", size: 15, stones: [], turn: "black" };
const CHICK = { color: "white", rung: "chick" };

/** A game after so many legal moves. */
function played(count, terms) {
  let game = newGame({ start, computer: null, clock: null, ...terms }, 1);
  for (let col = 1; col <= count; col++)
    game = afterMove(game, { row: 1, col }, { outcome: "legal" });
  return game;
}

const five = (game) => afterMove(game, { row: 9, col: 9 }, { outcome: "five", line: [] });

test("a clock starts once each side has moved, gains after a move, and loses at zero", () => {
  const clock = { initialSeconds: 60, incrementSeconds: 2 };
  assert.deepEqual(afterThinking(played(1, { clock }), 5000).leftMs, {
    black: 60_000,
    white: 60_000,
  });

  const thought = afterThinking(played(2, { clock }), 5000);
  const moved = afterMove(thought, { row: 5, col: 5 }, { outcome: "legal" });
  assert.deepEqual(moved.leftMs, { black: 57_000, white: 60_000 });
  assert.deepEqual(afterThinking(moved, 60_000).result, { winner: "black", reason: "timeout" });
});

test("undo goes back to a person's turn, and never takes the computer's first stone", () => {
  assert.equal(afterUndo(played(3)).moves.length, 2);
  assert.equal(afterUndo(played(4, { computer: CHICK })).moves.length, 2);
  assert.equal(afterUndo(played(3, { computer: CHICK })).moves.length, 2);
  assert.equal(afterUndo(played(1, { computer: { color: "black", level: 1 } })), null);
  assert.equal(afterUndo(five(played(2))), null);
});

test("a game from a position starts with its side to move", () => {
  assert.equal(turnOf(played(2, { start: { ...start, turn: "white" } })), "white");
});

test("a person resigns for themselves, even while the computer thinks", () => {
  assert.equal(afterResigning(played(1, { computer: CHICK })).result.winner, "white");
  assert.equal(afterResigning(played(1)).result.winner, "black");
});

test("only a person's win without help beats an opponent", () => {
  assert.equal(beatenRung(five(played(2, { computer: CHICK }))), "chick");
  assert.equal(beatenRung(five(played(3, { computer: CHICK }))), undefined);
  assert.equal(beatenRung(five(afterUndo(played(4, { computer: CHICK })))), undefined);
  assert.equal(beatenRung(five(played(2))), undefined);
});

test("the ladder is open up to the opponent above the highest that was beaten", () => {
  assert.equal(nextRung([]), "chick");
  assert.equal(nextRung(["rabbit", "of-a-later-release"]), "squirrel");
  assert.equal(nextRung(["dragon"]), undefined);
  assert.deepEqual(
    ["chick", "squirrel", "turtle"].map((rung) => isOpen(rung, ["rabbit"])),
    [true, true, false],
  );
});

test("a link's record is read back as it was written", () => {
  const record = {
    rule: "freestyle-caro",
    size: 26,
    setup: [{ row: 26, col: 1, color: "white" }],
    moves: [
      { color: "white", point: { row: 2, col: 26 } },
      { color: "black", point: null },
      { color: "white", point: null },
    ],
  };
  assert.deepEqual(linkedRecord(asSgf(record)), record);
  assert.deepEqual(linkedRecord(asSgf({ ...record, opening: "Swap2 ];B[aa] \\" })), record);
});

test("a link with a stone that cannot stand, or in another form, has no record", () => {
  for (const text of [
    "(;SZ[15]RU[renju];B[pp])",
    "(;SZ[15]RU[renju]AB[aa];W[aa])",
    "(;SZ[4]RU[renju])",
    "(;SZ[15]RU[chess])",
    "(;SZ[15]RU[renju]AB[])",
    "h8 i9",
  ]) {
    assert.equal(linkedRecord(text), null, text);
  }
});
