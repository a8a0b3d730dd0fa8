import assert from "node:assert/strict";
import { test } from "node:test";
import { after } from "#js/pages/embed/live.js";
import { embedOf, linkOf, pictureOf } from "#js/shared/share/addresses.js";

const move = (color, row, col) => ({ color, point: { row, col } });
const record = (moves, setup = []) => ({ rule: "renju", size: 15, setup, moves });
const GAME = record([move("black", 8, 8), move("white", 7, 9)]);

test("a game of the site is linked by its id, and any other by its moves", () => {
  assert.equal(linkOf({ record: GAME, game: "k3Xw9QpL" }, 1), "/g/k3Xw9QpL?ply=1");
  assert.equal(embedOf({ record: GAME, game: "k3Xw9QpL" }, null), "/embed/g/k3Xw9QpL");
  assert.equal(linkOf({ record: GAME }, 1), "/analysis?rule=renju&size=15&moves=h8i9&ply=1");
  assert.equal(embedOf({ record: GAME }, null), "/embed?rule=renju&size=15&moves=h8i9");
});

test("a picture's address holds neither the game's id nor a later move", () => {
  assert.equal(
    pictureOf({ record: GAME, game: "k3Xw9QpL" }, 1, "gif", true),
    "/pictures?format=gif&rule=renju&size=15&moves=h8&numbers=true",
  );
});

test("a board that is not square has a link and a picture, and no embed", () => {
  const subject = {
    record: { ...record([], [{ color: "white", row: 1, col: 2 }]), size: 3, cols: 7 },
  };
  assert.equal(linkOf(subject, null), "/check?rule=renju&size=3x7&white=b3");
  assert.equal(embedOf(subject, null), null);
});

test("a move on a stone is drawn as a pass", () => {
  const address = pictureOf(
    { record: record([move("black", 1, 1), move("white", 1, 1)]) },
    null,
    "png",
  );
  assert.match(decodeURIComponent(address), /;B\[aa];W\[]\)$/);
});

test("no request is longer than the server reads", () => {
  const moves = Array.from({ length: 676 }, (_, i) =>
    move("white", 1 + Math.floor(i / 26), 1 + (i % 26)),
  );
  const subject = { record: { ...record(moves), size: 26 } };
  for (const address of [linkOf(subject, 9), embedOf(subject, 9), pictureOf(subject, null, "png")])
    assert.ok(address.split("#")[0].length < 4000, address);
});

test("an embed takes each event once, and notices one that is missing", () => {
  const game = { version: 2, moves: [], turn: "black" };
  const played = { type: "move", version: 3, row: 8, col: 8, game: { turn: "white" } };
  const next = after(game, played);
  assert.deepEqual(next, { version: 3, moves: [{ row: 8, col: 8 }], turn: "white" });
  assert.equal(after(next, played), next);
  assert.equal(after(next, { type: "chat" }), next);
  assert.deepEqual(after(next, { type: "takeback", version: 4, game: { moves: [] } }).moves, []);
  assert.equal(after(next, { ...played, version: 5 }), "gap");
  assert.equal(after(next, { type: "pong", version: 4 }), "gap");
});
