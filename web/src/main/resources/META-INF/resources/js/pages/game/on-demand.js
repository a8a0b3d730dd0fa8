// Renju's openings, passes, ratings, slow games and tournaments have code that other games never fetch.
/** @import { Game } from "../../shared/net/types.js" */

import { isForRenju, mySeat } from "../../shared/game/words.js";
import { addTexts } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";

/**
 * @type {{renju: typeof import("./renju/steps.js") | null, failed: boolean,
 *   ratings: typeof import("./ratings.js") | null,
 *   slow: typeof import("./slow/slow-game.js") | null,
 *   tournament: typeof import("./tournament.js") | null}}
 */
export const onDemand = { renju: null, ratings: null, slow: null, failed: false, tournament: null };

/** @param {Game} game */
export async function followRatings(game) {
  if (!game.rated) return;
  onDemand.ratings ??= await import("./ratings.js").catch(() => null);
  onDemand.ratings?.followRatings(game);
}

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
const lacksRenju = (game) => !onDemand.renju && (game.passes || isForRenju(game.opening));

/** @param {Game} game */
export const lacksCode = (game) =>
  lacksRenju(game) || (!onDemand.slow && !!game.clock?.daysPerMove);

/** @type {(live: import("./live.js").LiveGame, game: Game) => Promise<void>} */
export async function loadCode(live, game) {
  try {
    if (lacksRenju(game))
      [onDemand.renju] = await Promise.all([import("./renju/steps.js"), addTexts("renju")]);
    if (lacksCode(game)) {
      [onDemand.slow] = await Promise.all([import("./slow/slow-game.js"), addTexts("slow")]);
      onDemand.slow.follow(live);
    }
  } catch {
    onDemand.failed = true;
  }
  redraw();
}
