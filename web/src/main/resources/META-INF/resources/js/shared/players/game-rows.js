/** @import { Color, Rating, Summary } from "../net/types.js" */

import { smallBoard } from "../board/small.js";
import { COLORS, nameOf, termsText } from "../game/words.js";
import { keyed } from "../view/keyed.js";
import { html, nothing } from "../view/lit.js";
import { press } from "../view/presses.js";
import { ago } from "../widgets/cards.js";
import { chip } from "../widgets/widgets.js";
import { stonesOf } from "./boards.js";
import { playerName, ratingText } from "./players.js";

/** @typedef {Summary & {gone?: boolean, away?: boolean, isSearch?: boolean, rating?: Rating | null}} Row */
/** @typedef {{text: string, urgent?: boolean, take?: () => unknown}} Badge `take` is what a press does */

/**
 * Games, each a link to its page. Links cannot nest, so a game's link lies under its whole row, and
 * the links of its players lie on top.
 * @param {Row[]} games
 * @param {(game: Row) => Badge} badgeOf
 * @param {{dated: boolean, boards: boolean}} look with boards, the page must have `stonePaints`
 */
export function gameRows(games, badgeOf, { dated, boards }) {
  /** @param {Row} game */
  const row = (game) => {
    const { text, urgent, take } = badgeOf(game);
    const terms = `${termsText(game)}${dated ? ` · ${ago(game.updatedAt)}` : ""}`;
    const seated = COLORS.filter((color) => game.players[color]);
    const names = seated.map((color) => nameOf(game.players[color])).join(" – ");
    const rating = game.rating ? ratingText(game.rating) : "";
    const label = html`<span class="unseen">${names} ${rating}, ${terms}, ${text}</span>`;
    /** @param {MouseEvent} event */
    const pressed = (event) => {
      if (!take || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      press(event, take);
    };
    const control =
      game.isSearch && !game.gone
        ? html`<button type="button" data-id=${game.id} aria-disabled=${!take} @click=${pressed}>${label}</button>`
        : html`<a data-id=${game.id} href=${game.gone ? nothing : `/g/${game.id}`}
          tabindex=${game.gone ? -1 : nothing} @click=${pressed}>${label}</a>`;
    return html`<li class="${game.gone ? "gone" : ""} ${boards ? "pictured" : ""}">
      ${control}${boards ? picture(game) : nothing}
      <span class="names">${seated.map((color) => seat(game, color))}${rating ? html`<span class="hint" aria-hidden="true">${rating}</span>` : nothing}</span>
      <small aria-hidden="true">${terms}</small>
      <span class="badge ${urgent ? "urgent" : ""}" aria-hidden="true">${text}</span>
    </li>`;
  };
  return html`<ul data-live>${games.map((game) => keyed(game.id, row(game)))}</ul>`;
}

/** @type {(game: Row, color: Color) => unknown} */
const seat = ({ players, isSearch }, color) =>
  html`<span>${chip(isSearch ? "random" : color)}${playerName(players[color])}</span>`;

/** @param {Row} game */
function picture(game) {
  const { moves, line } = stonesOf(game);
  return smallBoard(game.size, moves, line);
}
