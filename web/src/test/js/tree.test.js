import assert from "node:assert/strict";
import { test } from "node:test";
import { toggledLabel } from "#js/pages/analysis/board-marks.js";
import { allNodes, pointOf, pointsOf, positionAt, spell } from "#js/shared/tree/tree.js";
import { tree } from "./trees.js";

const atEndOf = (sgf) => positionAt(allNodes(tree(sgf)).at(-1));
const listed = (stones) => stones.map((stone) => [spell(stone), stone.color, stone.label]);

test("a point is spelt column first, and a pair of points is a rectangle", () => {
  assert.deepEqual(pointOf("ca"), { row: 1, col: 3 });
  assert.deepEqual(pointsOf(["aa:bb", "oo"]).map(spell), ["aa", "ba", "ab", "bb", "oo"]);
});

test("a position has its set-up stones, less those taken away, and numbered moves", () => {
  const { stones, turn, plies } = atEndOf("(;SZ[15]AB[aa][bb];W[cc];AE[aa];B[];W[dd])");

  assert.deepEqual(listed(stones), [
    ["bb", "black", undefined],
    ["cc", "white", "1"],
    ["dd", "white", "3"],
  ]);
  assert.deepEqual([turn, plies], ["black", 3]);
});

test("a move on a stone or off the board adds no stone", () => {
  assert.deepEqual(listed(atEndOf("(;SZ[9];B[aa];W[aa];B[jj])").stones), [["aa", "black", "1"]]);
});

test("before any move, the turn is as stated, as played next, or as the stones suggest", () => {
  const turnIn = (sgf) => positionAt(tree(sgf)).turn;

  assert.equal(turnIn("(;SZ[15]AB[aa]PL[B];W[bb])"), "black");
  assert.equal(turnIn("(;SZ[15];W[bb])"), "white");
  assert.equal(turnIn("(;SZ[15]AB[aa])"), "white");
  assert.equal(turnIn("(;SZ[15]AB[aa]AW[bb])"), "black");
});

test("a new label takes the first free letter, and a second press takes a mark away", () => {
  const node = tree("(;SZ[15]LB[aa:A][bb:C]TR[cc][dd])");

  assert.deepEqual(toggledLabel(node, pointOf("ee"), "").LB, ["aa:A", "bb:C", "ee:B"]);
  assert.deepEqual(toggledLabel(node, pointOf("aa"), "").LB, ["bb:C"]);
  assert.deepEqual(toggledLabel(node, pointOf("cc"), "").TR, ["dd"]);
});
