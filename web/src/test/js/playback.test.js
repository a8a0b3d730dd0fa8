import assert from "node:assert/strict";
import { test } from "node:test";
import { parsePoint, pointName } from "#js/shared/board/notation.js";
import { asMoveText, colorAt, Playback } from "#js/shared/replay/playback.js";

/** A game on 15×15, in which "pass" and any other word that is not a point is a pass. */
const recordOf = (text) => ({
  rule: "standard",
  size: 15,
  setup: [],
  moves: text.split(" ").map((name, i) => ({ color: colorAt(i), point: parsePoint(name, 15, 15) })),
});

const playbackOf = (text) => Object.assign(new Playback(), { record: recordOf(text) });

test("a live game's new move is followed only from its end", () => {
  const [following, lookingBack] = [playbackOf("h8 h9"), playbackOf("h8 h9")];
  following.goTo(2);
  lookingBack.goTo(1);

  following.record = lookingBack.record = recordOf("h8 h9 i8");

  assert.deepEqual([following.ply, following.turn], [3, "white"]);
  assert.deepEqual([lookingBack.ply, lookingBack.atEnd], [1, false]);
});

test("no step, and no takeback, leads outside the record", () => {
  const playback = playbackOf("h8 h9 i8");
  playback.goTo(-1);
  assert.equal(playback.ply, 0);

  playback.goTo(2);
  playback.record = recordOf("h8");

  assert.equal(playback.ply, 1);
});

test("a pass and a move on a stone take a number but place nothing", () => {
  const { stones, last } = playbackOf("h8 pass i8 h8").position(true);

  assert.deepEqual(
    stones.map((stone) => `${stone.label} ${stone.color} ${pointName(stone, 15)}`),
    ["1 black h8", "3 black i8"],
  );
  assert.equal(pointName(last, 15), "i8");
});

test("a record becomes move text only if nothing is lost", () => {
  const plain = recordOf("h8 h9");

  assert.equal(asMoveText(plain), "h8 h9");
  assert.equal(asMoveText(recordOf("h8 pass")), null);
  assert.equal(asMoveText({ ...plain, moves: plain.moves.slice(1) }), null);
  assert.equal(asMoveText({ ...plain, setup: [{ row: 1, col: 1, color: "black" }] }), null);
});
