/** @import { Color, Game } from "../../shared/net/types.js" */
/** @import { LiveGame } from "./live.js" */

import { isForRenju } from "../../shared/game/words.js";
import { playerName } from "../../shared/players/players.js";
import { seatView } from "../../shared/table/table.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { clock } from "./clocks.js";
import { onDemand } from "./on-demand.js";

/**
 * One player's name, connection and clock.
 * @param {LiveGame} live
 * @param {Game} game
 * @param {Color} color
 * @param {"near" | "far"} side
 */
export function seat(live, game, color, side) {
  // Until Swap2's choice is made, nobody has a colour yet. Renju's steps go by who holds which.
  const shownAs = game.phase === "play" || isForRenju(game.opening) ? color : "random";
  return seatView({
    color,
    shownAs,
    side,
    onMove: game.turn === color,
    name: playerName(game.players[color]),
    details: [
      onDemand.ratings?.seatRating(color),
      game.players[color] ? connection(live, game, color) : nothing,
    ],
    clock: clock(live, color),
  });
}

/** @type {(live: LiveGame, game: Game, color: Color) => unknown} */
function connection(live, game, color) {
  const mine = color === live.seat;
  const connected = live.socket.status === "open";
  // Without a link of our own, we know nothing of anyone else's.
  if (!connected && !mine) return nothing;
  const here = connected && (mine || live.presence[color] || !!game.players[color]?.computer);
  const text = here
    ? t(mine ? "seat.you" : "seat.here")
    : t(mine ? "seat.reconnecting" : "seat.away");
  return html`<small class="presence ${here ? "here" : game.result ? "" : "missing"}">${text}</small>`;
}
