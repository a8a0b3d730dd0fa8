import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DEFENCE_REACH, frameAround } from "#js/shared/board/frame.js";
import { parsePoint } from "#js/shared/board/notation.js";

const points = (text) => text.split(" ").map((name) => parsePoint(name, 15, 15));
const frame = (from, to) => ({ from: points(from)[0], to: points(to)[0] });

test("a few stones get a square of nine around them, which keeps to the board", () => {
  assert.deepEqual(frameAround(points("h8"), 15), frame("d12", "l4"));
  assert.deepEqual(frameAround(points("a1 b2"), 15), frame("a9", "i1"));
  assert.deepEqual(frameAround(points("a1 o15"), 15), frame("a15", "o1"));
});

test("a frame stays while it will do, and then grows without losing a point", () => {
  const shown = frameAround(points("h8"), 15);

  assert.deepEqual(frameAround(points("h8 j10"), 15, shown), shown);
  assert.deepEqual(frameAround(points("h8 k8"), 15, shown), frame("d13", "m4"));
});

test("every move of every shipped puzzle's solution is in sight when it is to be played", () => {
  const file = new URL("../../../../server/src/main/resources/puzzles.tsv", import.meta.url);
  for (const row of readFileSync(file, "utf8").trim().split("\n").slice(1)) {
    const [id, , , , moves, solution, goal] = row.split("\t");
    const stones = points(moves);
    let shown;
    for (const [ply, move] of points(solution).entries()) {
      shown = frameAround(stones, 15, shown, goal === "defend" ? DEFENCE_REACH : undefined);
      const isSeen = ["row", "col"].every(
        (axis) => move[axis] >= shown.from[axis] && move[axis] <= shown.to[axis],
      );
      assert.ok(isSeen || (goal === "win" && ply % 2 === 1), id);
      if (goal === "win") stones.push(move);
    }
  }
});
