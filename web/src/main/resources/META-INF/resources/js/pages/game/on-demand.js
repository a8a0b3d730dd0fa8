// Renju's openings, passes and tournaments have code and texts of their own, which other games never fetch.
/** @import { Game } from "../../shared/net/types.js" */

import { isForRenju, mySeat } from "../../shared/game/words.js";
import { addTexts } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";

/**
 * @type {{renju: typeof import("./renju/steps.js") | null, failed: boolean,
 *   tournament: typeof import("./tournament.js") | null}}
 */
export const onDemand = { renju: null, failed: false, tournament: null };

/**
 * An unlisted tournament's game does not tell onlookers that it is one, so their page asks.
 * @type {(game: Game, event: {type?: string}) => Promise<void>}
 */
export async function followTournament(game, event) {
  if (!game.tournament && (game.listed || game.status === "waiting" || mySeat(game))) return;
  onDemand.tournament ??= await import("./tournament.js").catch(() => null);
  onDemand.tournament?.follow(game, event);
}

/** @param {Game} game */
export const lacksRenju = (game) => !onDemand.renju && (game.passes || isForRenju(game.opening));

export async function loadRenju() {
  try {
    [onDemand.renju] = await Promise.all([import("./renju/steps.js"), addTexts("renju")]);
  } catch {
    onDemand.failed = true;
  }
  redraw();
}
