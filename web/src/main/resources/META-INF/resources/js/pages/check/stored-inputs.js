// The checker's inputs, kept in the browser while the visitor is on another page. The address has
// room for one game, and a file may hold thousands.
/** @import { Charset } from "../../shared/encoding/charsets.js" */
/** @import { Checker } from "./checker.js" */
import { fileInput, textInput } from "./input.js";

/** @typedef {{name: string, content: ArrayBuffer | string, charset?: Charset}} KeptInput */

const STORE = "inputs";
/** Whatever is older is dropped on the next visit to the checker. */
const KEPT_MS = 86_400_000;

/**
 * What the history's entry needs in order to come back.
 * @param {Checker} checker
 */
export const stateOf = ({ kept, whereabouts }) => (kept ? { kept, ...whereabouts } : null);

/**
 * Where storage is blocked or full, the address still leads back to the one game.
 * @param {Checker} checker
 */
export async function keep(checker) {
  const key = checker.kept || `${Date.now()} ${Math.random()}`;
  try {
    /** @type {KeptInput[]} */
    const inputs = await Promise.all(
      checker.source.inputs.map(async ({ name, file, text, charset, assumed }) => ({
        name,
        charset: assumed ? undefined : charset,
        content: file ? await file.arrayBuffer() : text,
      })),
    );
    await inStore((store) => store.put(inputs, key));
    checker.kept = key;
    history.replaceState(stateOf(checker), "");
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * @param {Checker} checker
 * @returns {Promise<boolean>} whether this entry of the history had inputs, which are now open
 */
export async function restoreInputs(checker) {
  const { kept, picks, ply, place } = history.state ?? {};
  const old = IDBKeyRange.upperBound(String(Date.now() - KEPT_MS));
  inStore((store) => store.delete(old)).catch(() => {});
  /** @type {KeptInput[] | undefined} */
  const inputs = kept && (await inStore((store) => store.get(kept)).catch(() => undefined));
  if (!inputs) return false;
  /** @param {KeptInput} input */
  const revived = ({ name, content, charset }) =>
    typeof content === "string"
      ? { ...textInput(content), name }
      : { ...fileInput(new File([content], name)), charset };
  checker.open(inputs.map(revived), picks, ply, place);
  checker.kept = kept;
  return true;
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>} its result, once that is committed
 */
const inStore = (act) =>
  new Promise((done, fail) => {
    const opening = indexedDB.open("omok.check");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => fail(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => fail(transaction.error);
      opening.result.close();
    };
  });
