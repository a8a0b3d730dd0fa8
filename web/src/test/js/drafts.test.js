import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { allDrafts, hasDraft, keepDraft, openDraft, slotOf } from "#js/pages/analysis/drafts.js";
import { Storage } from "./browser.js";
import { oneLine, sheet } from "./trees.js";

const SGF = "(;SZ[15];B[hh]C[Mine\\]])";

function kept(facts) {
  const work = sheet(SGF, { unsaved: true, ...facts });
  assert.equal(keepDraft(work), true);
  return work;
}

const names = () => allDrafts().map(({ name }) => name);

beforeEach(() => {
  localStorage.clear();
  Storage.room = Number.POSITIVE_INFINITY;
});

test("a draft opens with its tree, its name and the study that it changes", () => {
  const study = { id: "abc", version: 3, owner: { id: "me" } };

  const { root, ...facts } = openDraft(slotOf(kept({ study })));

  assert.equal(oneLine(root), SGF);
  assert.deepEqual(facts, { name: "Study", key: "key", study, unsaved: true });
});

test("a draft is rewritten in place, and goes when its work is saved", () => {
  const work = kept();
  keepDraft(Object.assign(work, { name: "Renamed" }));
  assert.deepEqual(names(), ["Renamed"]);

  keepDraft(Object.assign(work, { unsaved: false }));

  assert.deepEqual(names(), []);
});

test("two tabs that edit one draft never overwrite each other", () => {
  const first = kept({ name: "First" });
  const second = Object.assign(openDraft(slotOf(first)), { name: "Second" });

  keepDraft(second);
  assert.equal(hasDraft(first), false);
  keepDraft(first);

  assert.deepEqual(names().sort(), ["First", "Second"]);
});

test("a new draft pushes out no other, and is listed first", () => {
  for (let at = 1; at <= 20; at++) {
    localStorage.setItem(`omok.draft.${at}`, JSON.stringify({ name: `${at}`, at, sgf: SGF }));
  }

  kept();

  assert.equal(names().length, 21);
  assert.deepEqual(names().slice(0, 3), ["Study", "20", "19"]);
});

test("a draft that does not fit twice replaces the copy that it came from", () => {
  const slot = slotOf(kept());
  Storage.room = 1.5 * localStorage.getItem(`omok.draft.${slot}`).length;

  assert.equal(keepDraft(Object.assign(openDraft(slot), { name: "Later" })), true);

  assert.deepEqual(names(), ["Later"]);
});

test("a draft that does not fit at all says so, and leaves its old copy", () => {
  const work = openDraft(slotOf(kept()));
  Storage.room = 0;

  assert.equal(keepDraft(Object.assign(work, { name: "Later" })), false);

  assert.equal(openDraft(slotOf(work)).name, "Study");
});

test("a spoilt draft, and whatever else is stored, hide no good one", () => {
  localStorage.setItem("omok.draft.spoilt", "{");
  localStorage.setItem("omok.player", '{"name": "Mina"}');
  kept();

  assert.deepEqual(names(), ["Study"]);
  assert.equal(openDraft("spoilt"), null);
});
