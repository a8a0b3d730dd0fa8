import assert from "node:assert/strict";
import { test } from "node:test";
import { asksAnything, Drill } from "#js/pages/analysis/practice/drill.js";
import { keepMissed, missedIn } from "#js/pages/analysis/practice/missed.js";
import { pathTo, pointOf } from "#js/shared/tree/tree.js";
import { randomTree, seeded, sheet, tree } from "./trees.js";

const BOOK = "(;SZ[15];B[aa](;W[ba];B[ca])(;W[bb](;B[cb])(;B[cc]))(;W[bc];B[cd])(;W[bd]))";
const where = ({ node }) =>
  pathTo(node)
    .flatMap(({ props }) => props.B ?? props.W ?? [])
    .join(" ");
const drillOf = (root, missed = null, strict = true) =>
  new Drill({ start: root, color: "black", strict }, missed);

/** Plays each move, and lets the other side reply. */
function play(drill, ...moves) {
  for (const move of moves) {
    assert.ok(drill.play(pointOf(move)).right, move);
    while (drill.state === "replying") drill.reply();
  }
  return drill;
}

test("the other side tries each reply that has an answer, and then the drill is finished", () => {
  const drill = play(drillOf(tree(BOOK)), "aa", "ca");
  assert.equal(drill.state, "line-over");
  drill.nextLine();
  assert.equal(where(drill), "aa bb");
  play(drill, "cb").nextLine();
  assert.equal(play(drill, "cd").state, "finished");
  assert.equal(drill.mistakes, 0);
});

test("a side line is wrong in an exercise and right in a library, unless it is marked otherwise", () => {
  const root = tree("(;SZ[15](;B[aa]BM[1])(;B[bb])(;B[cc]C[Slow])(;B[dd]TE[1]))");
  const accepted = (strict) =>
    ["aa", "bb", "cc", "dd", "ee"].filter(
      (move) => drillOf(root, null, strict).play(pointOf(move)).right,
    );
  assert.deepEqual(accepted(true), ["bb", "dd"]);
  assert.deepEqual(accepted(false), ["bb", "cc", "dd"]);
  assert.deepEqual(drillOf(root).play(pointOf("cc")).node.props.C, ["Slow"]);
});

test("a missed line comes back after another, until it is played without a mistake", () => {
  const missed = new Set();
  const drill = play(drillOf(tree(BOOK), missed), "aa");
  drill.play(pointOf("oo"));
  play(drill, "ca").nextLine();
  assert.equal(where(drill), "aa bb");
  play(drill, "cb").nextLine();
  assert.deepEqual([where(drill), drill.repeating], ["aa ba", true]);
  drill.miss();
  play(drill, "ca").nextLine();
  play(drill, "cd").nextLine();
  assert.equal(missed.size, 1);
  assert.equal(play(drill, "ca").state, "finished");
  assert.equal(missed.size, 0);
});

test("a missed position is found again in a study whose variations have changed places", () => {
  const before = sheet(BOOK);
  keepMissed(before, "black", new Set([before.root.children[0].children[2]]));
  const after = sheet("(;SZ[15];B[aa](;W[bc];B[cd])(;W[ba];B[ca]))");
  assert.equal(where(drillOf(after.root, missedIn(after, "black"))), "aa bc");
  assert.equal(missedIn(after, "white").size, 0);
  assert.equal(missedIn(sheet("(;SZ[15];B[aa])"), "black").size, 0);
});

test("whatever the tree and the mistakes, a drill ends with nothing left missed", () => {
  const below = seeded(7);
  for (let round = 0; round < 300; round++) {
    const task = { start: randomTree(below), color: "black", strict: !below(2) };
    const missed = new Set();
    const drill = new Drill(task, missed);
    let asked = false;
    for (let steps = 0; drill.state !== "finished"; steps++) {
      assert.ok(steps < 5000);
      asked ||= drill.state === "asking";
      if (drill.state === "replying") drill.reply();
      else if (drill.state === "line-over") drill.nextLine();
      else if (!below(4)) drill.miss();
      else drill.play(pointOf(drill.right[0].props.B[0]));
    }
    assert.equal(missed.size, 0);
    assert.equal(asked, asksAnything(task.start, task));
  }
});
