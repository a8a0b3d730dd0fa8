/** @import { Fault } from "./types.js" */
/**
 * @typedef {keyof typeof import("../../texts/en.json")
 *   | keyof typeof import("../../texts/check.en.json")
 *   | keyof typeof import("../../texts/start.en.json")} Key
 */

const RETRY_MS = 2000;

/** @type {Record<string, string>} */
let texts = {};
let loaded = "";

export const language = () => document.documentElement.lang;

/** Fetches the shared texts and those that the page names in `data-texts`, however long it takes. */
export async function loadTexts() {
  while (loaded !== language()) {
    const wanted = language();
    try {
      const own = document.documentElement.dataset.texts;
      const files = own ? [wanted, `${own}.${wanted}`] : [wanted];
      texts = Object.assign({}, ...(await Promise.all(files.map(fetchTexts))));
      loaded = wanted;
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

/** @param {string} file */
async function fetchTexts(file) {
  const response = await fetch(`/texts/${file}.json`);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * The text for a key, with each {name} in it filled in.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const text = texts[key];
  if (text === undefined) console.error(`No ${loaded} text for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * What one of the server's codes means. A newer server's code falls back on its own sentence.
 * @param {Fault} fault
 */
export function explain(fault) {
  return texts[`code.${fault.code}`] ?? fault.detail ?? t("code.internal");
}
