import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePoint, pointName } from "#js/shared/board/notation.js";

test("rows are counted from the bottom, and the letter i is not skipped", () => {
  assert.equal(pointName({ row: 15, col: 1 }, 15), "a1");
  assert.equal(pointName({ row: 1, col: 9 }, 15), "i15");
});

test("every point of the largest board is read back from its name", () => {
  for (let row = 1; row <= 26; row++) {
    for (let col = 1; col <= 26; col++) {
      assert.deepEqual(parsePoint(pointName({ row, col }, 26), 26, 26), { row, col });
    }
  }
});

test("a point may be typed with spaces, in capitals, at full width or in Hangul", () => {
  for (const text of [" h 8 ", "H8", "ｈ８", "ㅗ8"]) {
    assert.deepEqual(parsePoint(text, 15, 15), { row: 8, col: 8 }, text);
  }
});

test("what is off the board, or no point at all, is refused", () => {
  for (const text of ["a0", "a10", "f1", "", "a", "8", "a1b2", "a100"]) {
    assert.equal(parsePoint(text, 9, 5), null, text);
  }
});
