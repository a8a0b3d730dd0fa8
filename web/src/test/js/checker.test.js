import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "#js/pages/check/address.js";
import { DiagramEditor, diagramOf } from "#js/pages/check/diagram-editor.js";
import { parsePoint, pointName } from "#js/shared/board/notation.js";
import { gridOf } from "#js/shared/engine/on-server.js";

const stonesOf = ({ diagram }) =>
  diagram.stones.map((stone) => `${stone.color} ${pointName(stone, diagram.rows)}`);

function placed(...names) {
  const editor = new DiagramEditor();
  for (const name of names) editor.toggle(parsePoint(name, 19, 19));
  return editor;
}

function opened(query) {
  location.search = query;
  const editor = new DiagramEditor();
  const understood = readAddress({ source: {}, edit: (change) => change(editor), open() {} });
  return { understood, stones: stonesOf(editor) };
}

test("stones alternate by their count, and a second press takes one away", () => {
  assert.deepEqual(stonesOf(placed("a1", "b1", "a1", "c1")), ["white b1", "black c1"]);
});

test("a smaller board keeps the names of the stones that fit", () => {
  const editor = placed("a1", "i9", "j9", "a10");
  editor.resize(9);
  assert.deepEqual(stonesOf(editor), ["black a1", "white i9"]);
});

test("a grid that is not square is sent as it was read", () => {
  const grid = [
    [0, 1, 0],
    [2, 0, 1],
  ];
  assert.deepEqual(gridOf(diagramOf(grid)), grid);
});

test("an address holds a board of any shape", () => {
  assert.deepEqual(opened("size=5x12&black=a1l5&white=b2"), {
    understood: true,
    stones: ["black a1", "black l5", "white b2"],
  });
});

test("a damaged address gives the stones that it can, and is not called understood", () => {
  assert.deepEqual(opened("size=9&black=a1z99b2&white=a1"), {
    understood: false,
    stones: ["black a1", "black b2"],
  });
  for (const query of ["size=27", "size=0", "size=big", "rule=chess"]) {
    assert.equal(opened(query).understood, false, query);
  }
});
