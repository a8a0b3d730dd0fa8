// Renju's openings and passes have code and texts of their own, which other games never fetch.
/** @import { Game } from "../site/types.js" */
import { redraw } from "../site/screen.js";
import { addTexts } from "../site/texts.js";
import { isForRenju } from "../site/words.js";

/** @type {{renju: typeof import("../renju/steps.js") | null, failed: boolean}} */
export const extras = { renju: null, failed: false };

/** @param {Game} game */
export const lacksExtras = (game) => !extras.renju && (game.passes || isForRenju(game.opening));

export async function loadExtras() {
  try {
    [extras.renju] = await Promise.all([import("../renju/steps.js"), addTexts("renju")]);
  } catch {
    extras.failed = true;
  }
  redraw();
}
