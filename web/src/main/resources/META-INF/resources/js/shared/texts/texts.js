/** @import { Fault, Rule } from "../net/types.js" */
/** @import { Key } from "./types.js" */

const RETRY_MS = 2000;
/** A sanction that ends later than this from now has no end. */
const CENTURY_MS = 100 * 365 * 86_400_000;

/** @type {Record<string, string>} */
let texts = {};
let loaded = "";
/** The sets of texts that this page needs besides the shared one. */
const sets = new Set(document.documentElement.dataset.texts?.split(" "));

/** @type {Record<string, Promise<Response | null>>} what boot.js has asked for, until it is read */
const early = Reflect.get(window, "earlyTexts") ?? {};

/** @type {Record<string, {rule: Rule, guest: string}>} by tag, from the server's `Language` */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

export const language = () => document.documentElement.lang;

/** Fetches the shared texts and those that the page names in `data-texts`, however long it takes. */
export async function loadTexts() {
  while (loaded !== language()) {
    const wanted = language();
    try {
      const files = [wanted, ...[...sets].map((set) => `${set}.${wanted}`)];
      texts = Object.assign({}, ...(await Promise.all(files.map(fetchTexts))));
      loaded = wanted;
    } catch {
      await new Promise((wake) => setTimeout(wake, RETRY_MS));
    }
  }
}

/**
 * Fetches the texts of code that was loaded on demand.
 * @param {string} set
 */
export async function addTexts(set) {
  if (sets.has(set)) return;
  Object.assign(texts, await fetchTexts(`${set}.${language()}`));
  sets.add(set);
}

/** @param {string} file */
async function fetchTexts(file) {
  const asked = early[file];
  delete early[file];
  const response = (await asked) ?? (await fetch(`/texts/${file}.json`));
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * The text for a key, with each {name} in it filled in. A plural is {name|one:# day|other:# days}.
 * @param {Key} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const text = texts[key];
  if (text === undefined) console.error(`No ${loaded} text for ${key}`);
  return (text ?? key).replace(/\{(\w+)(\|[^}]+)?\}/g, (_, name, forms) => {
    if (!forms) return String(values[name]);
    const count = Number(values[name]);
    const form = forms.split(`|${new Intl.PluralRules(loaded).select(count)}:`)[1];
    return form.split("|")[0].replace("#", count.toLocaleString(loaded));
  });
}

/**
 * What one of the server's codes means. A newer server's code falls back on its own sentence.
 * @param {Fault} fault
 */
export function explain(fault) {
  const text = texts[`code.${fault.code}`] ?? fault.detail ?? t("code.internal");
  const time = fault.until && timeText(fault.until);
  const { limit, wait = 0 } = fault;
  const long = wait > 90;
  const when = new Intl.RelativeTimeFormat(loaded || undefined).format(
    long ? Math.ceil(wait / 60) : wait,
    long ? "minute" : "second",
  );
  return [
    text,
    time && t("until", { time }),
    limit && t("fault.limit", { limit }),
    wait > 1 && t("fault.wait", { when }),
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * A date and time with its zone, or "" for one that stands for never.
 * @param {string} instant
 */
export const timeText = (instant) =>
  Date.parse(instant) < Date.now() + CENTURY_MS
    ? new Date(instant).toLocaleString(language(), {
        year: "numeric",
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
        timeZoneName: "short",
      })
    : "";
