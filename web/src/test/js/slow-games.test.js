import assert from "node:assert/strict";
import { test } from "node:test";
import { withLine } from "#js/pages/game/slow/lines.js";
import { parsePoint, pointName } from "#js/shared/board/notation.js";
import { timeParts } from "#js/shared/game/time-left.js";

const HOUR = 3_600_000;

const line = (text) => text.split(" ").map((name) => parsePoint(name, 15, 15));
const adding = (text, ...lines) =>
  withLine(lines.map(line), line(text)).map((each) =>
    each.map((point) => pointName(point, 15)).join(" "),
  );

test("a line for another move of the opponent's stands beside the others", () => {
  assert.deepEqual(adding("g8 h7", "h9 j10"), ["h9 j10", "g8 h7"]);
  assert.deepEqual(adding("h9 j10 a1 a2", "h9 j10 b1 b2"), ["h9 j10 b1 b2", "h9 j10 a1 a2"]);
});

test("a new reply to the same move replaces the old one, with all that followed it", () => {
  assert.deepEqual(adding("h9 g7", "h9 j10 a1 a2", "b1 b2"), ["b1 b2", "h9 g7"]);
});

test("of two lines that go the same way, the longer is kept", () => {
  assert.deepEqual(adding("h9 j10 a1 a2", "h9 j10"), ["h9 j10 a1 a2"]);
  assert.deepEqual(adding("h9 j10", "h9 j10 a1 a2"), ["h9 j10 a1 a2"]);
});

test("time is rounded down to two units, and shows nothing left only when nothing is", () => {
  const words = (ms) => timeParts(ms).flat().join(" ");
  assert.equal(words(72 * HOUR), "day 3");
  assert.equal(words(72 * HOUR - 1), "day 2 hour 23");
  assert.equal(words(5.5 * HOUR), "hour 5 minute 30");
  assert.equal(words(1), "minute 1");
  assert.equal(words(-1), "minute 0");
});
