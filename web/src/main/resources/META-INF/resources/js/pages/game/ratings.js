/** @import { Color, Game, Rating } from "../../shared/net/types.js" */

import { COLORS, mySeat } from "../../shared/game/words.js";
import { faultOf, request } from "../../shared/net/api.js";
import { ratingText } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";

/** A game is counted a moment after it ends, and later if its server went down just then. */
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 60_000;

/** @type {Partial<Record<Color, (Rating & {change: number | null}) | null>>} */
let ratings = {};
/** Who sat where when the ratings were asked for, since Swap2 can change that. */
let seating = "";
let status = "";
let asks = 0;

/**
 * Keeps a rated game's ratings up to date.
 * @param {Game} game
 */
export async function followRatings(game) {
  const seated = COLORS.map((color) => game.players[color]?.id).join();
  if (seated === seating && game.status === status) return;
  if (seated !== seating) ratings = {};
  [seating, status] = [seated, game.status];
  const ask = ++asks;
  for (let pause = FIRST_RETRY_MS; ask === asks; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    const answer = await request("GET", `/games/${game.id}/ratings`).catch(faultOf);
    if (!answer.code && ask === asks) {
      ratings = answer;
      redraw();
      if (changeText(game)) announce(changeText(game));
      return;
    }
    await new Promise((wake) => setTimeout(wake, pause));
  }
}

/** @param {number} change */
const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(Math.round(change))}`;

/** @param {Color} color */
export function seatRating(color) {
  const rating = ratings[color];
  if (!rating) return nothing;
  const { change } = rating;
  return html`<span class="rating" title=${t(rating.provisional ? "rating.provisional" : "rating")}>
    ${ratingText(rating)}
    ${change === null ? nothing : html`<b class=${change < 0 ? "warning" : "gain"}>${signed(change)}</b>`}
  </span>`;
}

/**
 * What the game did to my rating, or "".
 * @param {Game} game
 */
export function changeText(game) {
  const seat = mySeat(game);
  const change = seat && ratings[seat]?.change;
  return typeof change === "number" ? t("rating.change", { change: signed(change) }) : "";
}
