/** @import { Color, Summary } from "./types.js" */
import { ago } from "./cards.js";
import { html, nothing } from "./lit.js";
import { playerName } from "./players.js";
import { chip } from "./widgets.js";
import { COLORS, nameOf, termsText } from "./words.js";

/** @typedef {Summary & {gone?: boolean}} Row */
/** @typedef {{text: string, urgent?: boolean}} Badge */

/**
 * Games, each a link to its page. Links cannot nest, so a game's link lies under its whole row, and
 * the links of its players lie on top.
 * @param {Row[]} games
 * @param {(game: Row) => Badge} badgeOf
 * @param {boolean} dated
 */
export function gameRows(games, badgeOf, dated) {
  /** @param {Row} game */
  const row = (game) => {
    const { text, urgent } = badgeOf(game);
    const terms = `${termsText(game)}${dated ? ` · ${ago(game.updatedAt)}` : ""}`;
    const seated = COLORS.filter((color) => game.players[color]);
    const names = seated.map((color) => nameOf(game.players[color])).join(" – ");
    return html`<li class=${game.gone ? "gone" : ""}>
      <a data-id=${game.id} href=${game.gone ? nothing : `/g/${game.id}`}
        tabindex=${game.gone ? -1 : nothing}><span class="unseen">${names}, ${terms}, ${text}</span></a>
      <span class="names">${seated.map((color) => seat(game, color))}</span>
      <small aria-hidden="true">${terms}</small>
      <span class="badge ${urgent ? "urgent" : ""}" aria-hidden="true">${text}</span>
    </li>`;
  };
  return html`<ul data-live>${games.map(row)}</ul>`;
}

/** @type {(game: Summary, color: Color) => unknown} */
const seat = ({ players }, color) => html`<span>${chip(color)}${playerName(players[color])}</span>`;
