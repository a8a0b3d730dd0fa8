import assert from "node:assert/strict";
import { test } from "node:test";
import { signsAt } from "#js/pages/analysis/board-marks.js";
import { outline } from "#js/pages/analysis/outline.js";
import { firstComment, placeIn, placeOf } from "#js/shared/tree/places.js";
import { allNodes, newNode } from "#js/shared/tree/tree.js";
import { randomTree, seeded, tree } from "./trees.js";

const printed = (rows) =>
  rows.map(({ depth, fold, moves }) => {
    const names = moves.map(({ node: { props }, ply }) => `${ply}${props.B ?? props.W ?? ""}`);
    return `${"  ".repeat(depth)}${fold === "folded" ? "+" : ""}${names.join(" ")}`;
  });

const FORKED = "(;SZ[15];B[aa](;W[bb];B[cc])(;W[dd](;B[ee];W[ff])(;B[gg])))";

test("a variation follows the move that it replaces, and then the line goes on", () => {
  assert.deepEqual(printed(outline(tree(FORKED), new WeakMap())), [
    "0 1aa 2bb",
    "  2dd 3ee",
    "    3gg",
    "  4ff",
    "3cc",
  ]);
});

test("a small tree shows each of its nodes once", () => {
  const below = seeded(3);
  for (let round = 0; round < 200; round++) {
    const root = randomTree(below);
    const shown = outline(root, new WeakMap()).flatMap(({ moves }) =>
      moves.map(({ node }) => node),
    );
    assert.equal(shown.length, allNodes(root).length);
    assert.equal(new Set(shown).size, shown.length);
  }
});

test("a library's variations are folded, but for those that are opened or lead to the current move", () => {
  const root = tree(FORKED);
  const variation = root.children[0].children[1];
  let last = variation.children[1];
  for (let i = 0; i < 50_000; i++) [last] = last.children = [newNode(last)];
  assert.deepEqual(printed(outline(root, new WeakMap())), ["0 1aa 2bb", "  +2dd", "3cc"]);
  const open = ["0 1aa 2bb", "  2dd 3ee", "    +3gg", "  4ff", "3cc"];
  assert.deepEqual(printed(outline(root, new WeakMap([[variation, true]]))), open);
  assert.deepEqual(printed(outline(variation.children[0], new WeakMap())), open);
});

test("the address of every node leads back to it", () => {
  const forks = "(;SZ[15];C[a];B[aa];C[b](;W[bb];C[c];C[d])(;AB[cc];W[dd]))";
  const below = seeded(5);
  for (const root of [tree(forks), ...Array.from({ length: 50 }, () => randomTree(below))])
    for (const node of allNodes(root))
      assert.ok(placeIn(root, new URLSearchParams(placeOf(node))) === node, placeOf(node));
});

test("a study opens at its first comment, but never past a problem that it sets up", () => {
  const opensAt = (sgf) => placeOf(firstComment(tree(`(;SZ[15]${sgf})`)));
  assert.equal(opensAt(";B[aa];W[bb]C[Here];B[cc]C[Later]"), "ply=2");
  assert.equal(opensAt("C[Hello];B[aa]C[Later]"), "ply=0");
  assert.equal(opensAt("AB[aa];B[bb]C[The answer]"), "ply=0");
  assert.equal(opensAt(";B[aa];W[bb]"), "ply=0");
});

test("an engine's disc does not cover a branch", () => {
  const analysis = { turn: "black", lines: [{ winRate: 0.5, moves: [{ row: 1, col: 1 }] }] };
  const kinds = signsAt(tree("(;SZ[15](;B[aa])(;B[bb]))"), analysis, []).map(({ kind }) => kind);
  assert.deepEqual(kinds, ["choice best", "branch of-black beside", "branch of-black"]);
});
