import assert from "node:assert/strict";
import { test } from "node:test";
import { anticlockwise, clockwise, mirrored, transform } from "#js/pages/analysis/symmetry.js";
import { writeSgf } from "#js/shared/tree/sgf.js";
import { oneLine, randomTree, seeded, tree } from "./trees.js";

function turned(sgf, symmetry) {
  const root = tree(sgf);
  transform(root, symmetry);
  return oneLine(root);
}

test("a stone on the top edge goes right, left or along the edge", () => {
  assert.equal(turned("(;SZ[15];B[ba])", clockwise), "(;SZ[15];B[ob])");
  assert.equal(turned("(;SZ[15];B[ba])", anticlockwise), "(;SZ[15];B[an])");
  assert.equal(turned("(;SZ[15];B[ba])", mirrored), "(;SZ[15];B[na])");
});

test("marks, labels, arrows and rectangles move with the stones, in every variation", () => {
  assert.equal(
    turned("(;SZ[9]AB[aa:ab](;W[bb]LB[cc:aa]AR[aa:bc])(;W[cb]TR[dd]))", mirrored),
    "(;SZ[9]AB[ia][ib](;W[hb]LB[gc:aa]AR[ia:hc])(;W[gb]TR[fd]))",
  );
});

test("a pass, a comment and a point off the board stay as they are", () => {
  const sgf = "(;SZ[15];B[]C[aa];W[tt])";
  assert.equal(turned(sgf, clockwise), sgf);
});

test("turning any tree back gives the same tree", () => {
  const below = seeded(2);
  const ways = [[clockwise, anticlockwise], [mirrored, mirrored], Array(4).fill(clockwise)];
  for (let round = 0; round < 60; round++) {
    const root = randomTree(below);
    const before = writeSgf(root);
    for (const symmetry of ways[round % ways.length]) transform(root, symmetry);
    assert.equal(writeSgf(root), before);
  }
});
