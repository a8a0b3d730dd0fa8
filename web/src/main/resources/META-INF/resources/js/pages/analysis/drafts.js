// Unsaved work, kept in this browser. Each tab writes under keys of its own, so that two never
// overwrite each other, and the tab's history says which draft a reload goes back to. A draft goes
// only when it is saved, or when the visitor deletes it.
/** @import { Sheet } from "./tree-editor.js" */
import { parseSgf, writeSgf } from "../../shared/tree/sgf.js";

/** @typedef {Omit<Sheet, "root" | "unsaved"> & {sgf: string, at: number}} Draft */

const PREFIX = "omok.draft.";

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
    return draft ? { slot, name: draft.name, study: draft.study?.id, at: draft.at } : [];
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

/**
 * Where a sheet's latest draft is.
 * @param {Sheet} sheet
 */
export const slotOf = (sheet) => slots.get(sheet)?.takenOver ?? slots.get(sheet)?.own;

/**
 * Whether a sheet's draft is still there, which another tab may have taken over.
 * @param {Sheet} sheet
 */
export const hasDraft = (sheet) =>
  withStorage((storage) => PREFIX + slotOf(sheet) in storage, false);

/**
 * Writes a sheet's draft, or drops it if all is saved.
 * @param {Sheet} sheet
 * @returns {boolean} false if the browser has no room for it; the draft before it then stays
 */
export function keepDraft(sheet) {
  const { own = randomKey(), takenOver } = slots.get(sheet) ?? {};
  const { root, name, key, study, unsaved } = sheet;
  const copies = takenOver ? [own, takenOver] : [own];
  const draft =
    unsaved && JSON.stringify({ name, key, study, at: Date.now(), sgf: writeSgf(root) });
  // A large tree may not fit twice, and then replaces the copy that it came from.
  const written = draft ? copies.find((slot) => write(slot, draft)) : undefined;
  if (draft && !written) return false;
  for (const slot of copies) if (slot !== written) discardDraft(slot);
  slots.set(sheet, { own: written ?? own });
  return true;
}

/** @type {(slot: string, draft: string) => boolean} */
const write = (slot, draft) =>
  withStorage((storage) => {
    storage.setItem(PREFIX + slot, draft);
    return true;
  }, false);
