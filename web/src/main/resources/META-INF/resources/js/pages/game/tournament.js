// What a game's page says of the game's tournament.
/** @import { Game } from "../../shared/net/types.js" */

import {
  byHandText,
  deadlineText,
  eventText,
  loadPairing,
  pairingOf,
  placeText,
  roundText,
} from "../../shared/tournament/pairing.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";

/** @type {Game | null} */
let shown = null;

/** @type {(game: Game, event: {type?: string}) => void} */
export function follow(game, { type }) {
  const changed = type === "state" || type === "end" || shown?.firstMove;
  shown = game;
  if (changed) loadPairing(game.id).then(redraw);
}

/** @param {Game} game */
export function place(game) {
  const pairing = pairingOf(game.id);
  if (!pairing) return nothing;
  return html` <small class="opening-name"><bdi class="event">${eventText(pairing)}</bdi>
    ${roundText(pairing)}</small>`;
}

/** @param {Game} game */
export function byHand(game) {
  const pairing = pairingOf(game.id);
  return pairing ? byHandText(pairing, game.players) : "";
}

/** @param {Game} game */
export function about(game) {
  const pairing = pairingOf(game.id);
  if (!pairing) return nothing;
  const { tournament } = pairing;
  const name = html`<bdi>${placeText(pairing)}</bdi>`;
  return html`<p>${tournament ? html`<a href="/t/${tournament.id}">${name}</a>` : name}
    ${game.firstMove ? html`<br />${deadlineText(pairing)}` : nothing} ${byHand(game)}</p>`;
}

addEventListener("news", async (event) => {
  const { type, gameId } = /** @type {CustomEvent} */ (event).detail;
  if (type !== "gameResultSet" || gameId !== shown?.id) return;
  await loadPairing(gameId);
  if (shown) announce(byHand(shown));
  redraw();
});
