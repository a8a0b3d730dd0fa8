/** @import { Fault } from "./types.js" */
/** @typedef {keyof typeof import("../../texts/en.json")} Key */

const RETRY_MS = 2000;

/** @type {Record<string, string>} */
let texts = {};
let loaded = "";

export const language = () => document.documentElement.lang;

/** Fetches the texts of the document's language, for as long as it takes. */
export async function loadTexts() {
  while (loaded !== language()) {
    const wanted = language();
    try {
      const response = await fetch(`/texts/${wanted}.json`);
      if (!response.ok) throw new Error(response.statusText);
      texts = await response.json();
      loaded = wanted;
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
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
