/** @import { Summary } from "../site/types.js" */
import { html, nothing } from "../site/lit.js";
import { language, t } from "../site/texts.js";
import { chip, waiting } from "../site/widgets.js";
import { COLORS, nameOf, termsText } from "../site/words.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @typedef {Summary & {gone?: boolean}} Row */

/**
 * A card that lists games, each a link to its page.
 * @param {object} list
 * @param {"challenges" | "watch" | "mine"} list.name
 * @param {Row[] | null} list.games null until they are known
 * @param {string} list.trouble why they are not known, if it is not for lack of time
 * @param {(game: Summary) => unknown} list.badge
 * @param {unknown} [list.footer]
 */
export function listing({ name, games, trouble, badge, footer }) {
  /** @param {Row} game */
  const entry = (
    game,
  ) => html`<li><a data-id=${game.id} href=${game.gone ? nothing : `/g/${game.id}`}
    tabindex=${game.gone ? -1 : nothing}>
    <span class="names">${COLORS.map((color) => seat(game, color))}</span>
    <small>${termsText(game)}${name === "mine" ? ` · ${ago(game.updatedAt)}` : ""}</small>
    ${game.gone ? html`<span class="badge">${t("list.gone")}</span>` : badge(game)}
  </a></li>`;
  const content = () => {
    if (games?.length) return html`<ul data-live>${games.map(entry)}</ul>`;
    if (!games && !trouble) return waiting(t("loading"));
    return html`<p class="empty">${games ? t(`list.${name}.empty`) : trouble}</p>`;
  };
  return html`<section class="listing card ${name}" tabindex="-1" aria-labelledby="${name}-title">
    <h2 id="${name}-title">${t(`list.${name}`)}</h2>
    ${content()}${footer}
  </section>`;
}

/** @type {(game: Summary, color: "black" | "white") => unknown} */
const seat = ({ players }, color) =>
  players[color] ? html`<span>${chip(color)}<bdi>${nameOf(players[color])}</bdi></span>` : nothing;

/** @param {string} instant */
function ago(instant) {
  const seconds = (Date.now() - Date.parse(instant)) / 1000;
  const unit = SECONDS_IN.find(([, length]) => seconds >= length);
  if (!unit) return t("just-now");
  return new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / unit[1]), unit[0]);
}
