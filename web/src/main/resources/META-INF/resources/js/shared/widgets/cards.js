// The parts that pages of lists and forms are made of.

import { language, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { iconButton } from "./widgets.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @type {(id: string, title: string, body: unknown) => unknown} */
export const card = (id, title, body) =>
  html`<section id=${id} class="card stack" tabindex="-1" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>
    ${body}
  </section>`;

/** @type {(shown: {page: number, more: boolean}, turnTo: (page: number) => unknown) => unknown} */
export function pager({ page, more }, turnTo) {
  if (page === 1 && !more) return nothing;
  return html`<div class="pager">
    ${iconButton("back", t("list.previous"), () => turnTo(page - 1), page === 1)}
    <span role="status">${t("list.page", { page })}</span>
    ${iconButton("forward", t("list.next"), () => turnTo(page + 1), !more)}
  </div>`;
}

/** The address keeps a list's page, for the Back button. NaN if it has none. */
export const pageInAddress = () => Number(/[?&]page=([1-9]\d{0,5})\b/.exec(location.search)?.[1]);

/** @param {string} instant */
export function ago(instant) {
  const seconds = (Date.now() - Date.parse(instant)) / 1000;
  const unit = SECONDS_IN.find(([, length]) => seconds >= length);
  if (!unit) return t("just-now");
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / unit[1]), unit[0]);
}

/**
 * The first letter of a name on a disc, which stands in for a picture of its owner.
 * @param {string} name
 */
export const initial = (name) => html`<b class="initial" aria-hidden="true">${[...name][0]}</b>`;
