import assert from "node:assert/strict";
import { test } from "node:test";
import { asSgf } from "#js/shared/replay/links.js";
import { parseSgf, writeNode, writeSgf } from "#js/shared/tree/sgf.js";
import { allNodes } from "#js/shared/tree/tree.js";
import { oneLine, randomTree, seeded, tree } from "./trees.js";

test("variations are read in their order, each under its fork", () => {
  const root = tree("(;SZ[15];B[hh](;W[hg];B[ig])(;W[ig]))");

  const [fork] = root.children;
  assert.equal(root.parent, null);
  assert.deepEqual(
    fork.children.map(({ props }) => props.W),
    [["hg"], ["ig"]],
  );
  assert.equal(fork.children[0].children[0].parent.parent, fork);
});

test("a file's games are separate trees", () => {
  assert.deepEqual(parseSgf("(;SZ[15];B[hh])\n(;SZ[9])").map(oneLine), [
    "(;SZ[15];B[hh])",
    "(;SZ[9])",
  ]);
});

test("passes, and properties that the page does not know, are written as they came", () => {
  const sgf = "(;SZ[15]XY[one][two];B[](;W[aa]BM[1])(;W[bb]))";
  assert.equal(oneLine(tree(sgf)), sgf);
});

test("a comment cannot end its value or start a node", () => {
  const comment = "a];B[aa](\\";

  assert.equal(writeNode({ C: [comment] }), ";C[a\\];B\\[aa\\](\\\\]\n");
  assert.deepEqual(tree(`(${writeNode({ C: [comment] })})`).props, { C: [comment] });
});

test("a long list of values is broken into lines", () => {
  const lines = writeNode({ AB: Array(30).fill("aa") }).split("\n");
  assert.deepEqual(
    lines.map((line) => line.split("[").length - 1),
    [12, 12, 6, 0],
  );
});

test("any tree is read back as it was written", () => {
  const below = seeded(1);
  for (let round = 0; round < 200; round++) {
    const root = randomTree(below);
    assert.deepEqual(tree(writeSgf(root)), root);
  }
});

test("a tree that is deeper than the stack is read and written", () => {
  const depth = 30_000;
  const sgf = `(;SZ[15]${"(;B[aa]".repeat(depth)}${")(;W[bb])".repeat(depth)})`;

  const root = tree(sgf);

  assert.equal(allNodes(root).length, 1 + 2 * depth);
  assert.equal(oneLine(root), sgf);
});

test("a link's record keeps set-up stones, passes and a colour that moves twice", () => {
  const setup = [{ row: 1, col: 2, color: "white" }];
  const moves = [
    { color: "black", point: { row: 8, col: 9 } },
    { color: "black", point: null },
  ];
  assert.equal(
    asSgf({ rule: "renju", size: 15, setup, moves }),
    "(;SZ[15]RU[renju]AW[ba];B[ih];B[])",
  );
});
