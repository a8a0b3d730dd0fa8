// Unsaved work, kept in this browser. Each tab writes under keys of its own, so that two never
// overwrite each other, and the tab's history says which draft a reload goes back to.
/** @import { Sheet } from "./editor.js" */
import { parseSgf, writeSgf } from "./sgf.js";

/** @typedef {Omit<Sheet, "root" | "unsaved"> & {sgf: string, at: number}} Draft */

const PREFIX = "omok.draft.";
/** Beyond this many, the oldest make room. */
const KEPT = 20;

export const randomKey = () => crypto.getRandomValues(new Uint32Array(3)).join("");

/** @type {WeakMap<Sheet, {own: string, takenOver?: string}>} */
const slots = new WeakMap();

/** @type {<T>(work: (storage: Storage) => T, otherwise: T) => T} */
function withStorage(work, otherwise) {
  try {
    return work(localStorage);
  } catch {
    // Blocked, full or spoilt.
    return otherwise;
  }
}

/** @type {(slot: string) => Draft | null} */
const read = (slot) =>
  withStorage((storage) => JSON.parse(storage.getItem(PREFIX + slot) ?? "null"), null);

/** @param {string} slot */
export const discardDraft = (slot) =>
  withStorage((storage) => storage.removeItem(PREFIX + slot), undefined);

/** Every draft, the latest first. */
export function allDrafts() {
  const keys = withStorage((storage) => Object.keys(storage), []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const drafts = keys.flatMap((key) => {
    const slot = key.slice(PREFIX.length);
    const draft = read(slot);
    return draft ? { slot, name: draft.name, at: draft.at } : [];
  });
  return drafts.sort((one, other) => other.at - one.at);
}

/**
 * @param {string} slot
 * @returns {Sheet | null}
 */
export function openDraft(slot) {
  const draft = read(slot);
  if (!draft) return null;
  const { name, key, study, sgf } = draft;
  const sheet = { root: parseSgf(sgf)[0], name, key, study, unsaved: true };
  slots.set(sheet, { own: randomKey(), takenOver: slot });
  return sheet;
}

/** @param {Sheet} sheet */
export const slotOf = (sheet) => slots.get(sheet)?.own;

/**
 * Writes a sheet's draft, or drops it if all is saved.
 * @param {Sheet} sheet
 * @returns {boolean} false if the browser has no room for it
 */
export function keepDraft(sheet) {
  const { own = randomKey(), takenOver = "" } = slots.get(sheet) ?? {};
  const { root, name, key, study, unsaved } = sheet;
  slots.set(sheet, { own });
  // The old copy goes first, since a large tree may not fit twice.
  discardDraft(takenOver);
  if (!unsaved) {
    discardDraft(own);
    return true;
  }
  if (!withStorage((storage) => PREFIX + own in storage, false)) {
    for (const { slot } of allDrafts().slice(KEPT - 1)) discardDraft(slot);
  }
  const draft = JSON.stringify({ name, key, study, at: Date.now(), sgf: writeSgf(root) });
  return withStorage((storage) => {
    storage.setItem(PREFIX + own, draft);
    return true;
  }, false);
}
