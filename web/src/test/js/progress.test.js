import "./browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { merge, NONE, runningDays } from "#js/shared/progress/merge.js";

Object.defineProperty(globalThis, "navigator", { value: { onLine: true } });

/** A server that knows one cookie at a time. */
const server = { up: true, cookie: null, stored: {} };
globalThis.fetch = async (url, { method, body } = {}) => {
  if (url.startsWith("/texts/")) return Response.json({ "account.guest": "Guest" });
  if (!server.up) throw new TypeError("Offline");
  const sent = body && JSON.parse(body);
  const route = `${method} ${url.slice("/api/v1".length)}`;
  if (route === "POST /players") server.cookie = { id: "guest", name: "Guest", username: null };
  if (route === "POST /sessions") server.cookie = { id: sent.id, name: sent.id, username: sent.id };
  if (route === "DELETE /sessions/current") server.cookie = null;
  if (!route.endsWith("/progress")) return Response.json(server.cookie);
  const { id } = server.cookie;
  server.stored[id] = merge(server.stored[id] ?? NONE, sent ?? NONE);
  return Response.json(server.stored[id]);
};

const { endSession, refreshMe, startSession } = await import("#js/shared/identity/identity.js");
const { beatRung, daysInARow, finishLesson, progress, sync } = await import(
  "#js/shared/progress/progress.js"
);

async function signIn(id) {
  await startSession("/sessions", { id });
  await sync();
}

beforeEach(async () => {
  server.up = true;
  await signIn("earlier");
  await endSession("/sessions/current");
  server.stored = {};
});

const march = (first, last) => ({ first: `2026-03-0${first}`, last: `2026-03-0${last}` });

test("days from two devices join into one run, in either order", () => {
  const phone = { ...NONE, days: [march(1, 2), march(5, 5)] };
  const desk = { ...NONE, days: [march(3, 4), march(8, 8)] };

  assert.deepEqual(merge(phone, desk).days, [march(1, 5), march(8, 8)]);
  assert.deepEqual(merge(desk, phone), merge(phone, desk));
});

test("a run lasts through the day after its last, and is over the day after that", () => {
  const counts = ["04", "05", "06"].map((day) => runningDays([march(2, 4)], `2026-03-${day}`));
  assert.deepEqual(counts, [3, 3, 0]);
});

test("what is achieved with no server and no player is sent once there are both", async () => {
  server.up = false;
  finishLesson("five");
  await sync();
  assert.deepEqual([progress().lessons, daysInARow(), server.stored], [["five"], 1, {}]);

  server.up = true;
  await sync();

  assert.deepEqual(server.stored.guest.lessons, ["five"]);
});

test("a guest's progress joins the account that they sign in to", async () => {
  server.stored.mina = { ...NONE, rungs: ["second"] };
  beatRung("first");
  await sync();

  await signIn("mina");

  assert.deepEqual(progress().rungs, ["first", "second"]);
  assert.deepEqual(server.stored.mina.rungs, ["first", "second"]);
});

test("an account's progress never goes to the next player, and what it had not sent waits for it", async () => {
  await signIn("mina");
  server.up = false;
  finishLesson("five");
  await sync();
  Object.assign(server, { up: true, cookie: null });
  await refreshMe();

  await signIn("joon");
  assert.deepEqual([progress().lessons, server.stored.joon.lessons], [[], []]);

  await signIn("mina");
  assert.deepEqual(server.stored.mina.lessons, ["five"]);
});
