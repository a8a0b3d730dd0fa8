import assert from "node:assert/strict";
import { test } from "node:test";
import { anticlockwise, clockwise } from "#js/pages/analysis/symmetry.js";
import { TreeEditor } from "#js/pages/analysis/tree-editor.js";
import { writeSgf } from "#js/shared/tree/sgf.js";
import { allNodes, pathTo, pointOf } from "#js/shared/tree/tree.js";
import { oneLine, randomPoint, randomText, randomTree, seeded, sheet } from "./trees.js";

const FORK = "(;SZ[15];B[hh](;W[hg];B[ig])(;W[ii]))";

const editorOf = (sgf) => new TreeEditor(sheet(sgf), () => {});
const black = (text) => ({ color: "black", point: pointOf(text) });
const white = (text) => ({ color: "white", point: pointOf(text) });
const sgfOf = (editor) => oneLine(editor.sheet.root);

test("moves that the tree has are followed, and change nothing", () => {
  const editor = editorOf(FORK);

  editor.play([black("hh"), white("ii")]);

  assert.deepEqual(editor.node.props, { W: ["ii"] });
  assert.deepEqual([sgfOf(editor), editor.sheet.unsaved, editor.canUndo], [FORK, false, false]);
});

test("a new line becomes the last branch, and one undo takes all of it back", () => {
  const editor = editorOf(FORK);

  editor.play([black("hh"), white("aa"), black("bb")], 2);

  assert.equal(sgfOf(editor), "(;SZ[15];B[hh](;W[hg];B[ig])(;W[ii])(;W[aa];B[bb]))");
  assert.deepEqual([editor.node.props, editor.sheet.unsaved], [{ W: ["aa"] }, true]);
  editor.undo();
  assert.equal(sgfOf(editor), FORK);
  assert.equal(editor.node, editor.sheet.root);
});

test("a pass, a stone and the other colour's stone are three branches", () => {
  const editor = editorOf("(;SZ[15];B[hh])");
  const pass = { color: "black", point: null };

  for (const move of [pass, white("hh"), pass]) {
    editor.goTo(editor.sheet.root);
    editor.play([move]);
  }

  assert.equal(sgfOf(editor), "(;SZ[15](;B[hh])(;B[])(;W[hh]))");
});

test("the line on show keeps to the branch that was last taken", () => {
  const editor = editorOf(FORK);
  editor.play([black("hh"), white("ii")]);

  editor.goTo(editor.sheet.root);

  assert.deepEqual(editor.line.at(-1).props, { W: ["ii"] });
});

test("deleting a move deletes what follows it, and undo puts it back in its place", () => {
  const editor = editorOf(FORK);
  editor.play([black("hh"), white("hg")]);

  editor.remove();
  assert.equal(sgfOf(editor), "(;SZ[15];B[hh];W[ii])");
  assert.deepEqual(editor.line.at(-1).props, { W: ["ii"] });

  editor.undo();
  assert.equal(sgfOf(editor), FORK);
  assert.deepEqual(editor.node.props, { W: ["hg"] });
});

test("the root cannot be deleted, nor the main line promoted", () => {
  const editor = editorOf(FORK);

  editor.remove();
  editor.play([black("hh"), white("hg")]);
  editor.promote();

  assert.deepEqual([sgfOf(editor), editor.canUndo], [FORK, false]);
});

test("promoting works on the nearest fork first", () => {
  const editor = editorOf("(;SZ[15](;B[aa])(;B[bb](;W[cc])(;W[dd])))");
  editor.play([black("bb"), white("dd")]);

  editor.promote();
  assert.equal(sgfOf(editor), "(;SZ[15](;B[aa])(;B[bb](;W[dd])(;W[cc])))");
  editor.promote();
  assert.equal(sgfOf(editor), "(;SZ[15](;B[bb](;W[dd])(;W[cc]))(;B[aa]))");
});

test("a comment's keystrokes are one change, and another node's comment is another", () => {
  const editor = editorOf("(;SZ[15]C[Old];B[hh])");
  for (const text of ["N", "Ne", "New"]) editor.comment(text);
  editor.play([black("hh")]);
  editor.comment("Centre");

  editor.undo();
  assert.equal(sgfOf(editor), "(;SZ[15]C[New];B[hh])");
  editor.undo();
  assert.deepEqual([sgfOf(editor), editor.canUndo], ["(;SZ[15]C[Old];B[hh])", false]);
});

test("an emptied comment leaves no property", () => {
  const editor = editorOf("(;SZ[15]C[Old])");
  editor.comment("");
  assert.equal(sgfOf(editor), "(;SZ[15])");
});

test("a change after an undo ends redo", () => {
  const editor = editorOf(FORK);
  editor.play([black("aa")]);
  editor.undo();
  assert.equal(editor.canRedo, true);

  editor.play([black("bb")]);

  assert.equal(editor.canRedo, false);
});

test("opening another tree can be undone, and marks neither as unsaved", () => {
  const editor = editorOf(FORK);
  const [first, second] = [editor.sheet, sheet("(;SZ[9])")];

  editor.replace(second);
  assert.equal(editor.node, second.root);
  editor.undo();

  assert.equal(editor.sheet, first);
  assert.deepEqual([first.unsaved, second.unsaved], [false, false]);
});

test("a rename or an undo after a save is unsaved work, and a later edition", () => {
  const editor = editorOf(FORK);
  editor.play([black("aa")]);
  for (const change of [() => editor.rename("Other"), () => editor.undo()]) {
    const saved = editor.edition;
    editor.sheet.unsaved = false;
    change();
    assert.deepEqual([editor.sheet.unsaved, editor.edition > saved], [true, true]);
  }
});

test("undo passes through every earlier tree, and redo through every later one", () => {
  const below = seeded(3);
  const changes = [
    (editor) => editor.play([{ color: "black", point: randomPoint(below) }, white("aa")]),
    (editor) => editor.remove(),
    (editor) => editor.promote(),
    (editor) => editor.set({ N: [randomText(below)], TR: [] }),
    (editor) => editor.turn(clockwise, anticlockwise),
    (editor) => editor.replace(sheet(FORK)),
  ];
  for (let round = 0; round < 100; round++) {
    const editor = new TreeEditor(sheet(FORK, { root: randomTree(below) }), () => {});
    const current = () => {
      assert.equal(pathTo(editor.node)[0], editor.sheet.root);
      assert.ok(allNodes(editor.sheet.root).includes(editor.node));
      return writeSgf(editor.sheet.root);
    };
    const trees = [current()];
    for (let step = 0; step < 20; step++) {
      const { edition } = editor;
      const nodes = allNodes(editor.sheet.root);
      editor.goTo(nodes[below(nodes.length)]);
      changes[below(changes.length)](editor);
      if (editor.edition > edition) trees.push(current());
    }

    for (const earlier of trees.slice(0, -1).reverse()) {
      editor.undo();
      assert.equal(current(), earlier);
    }
    for (const later of trees.slice(1)) {
      editor.redo();
      assert.equal(current(), later);
    }
  }
});
