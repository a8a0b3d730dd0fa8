/** @import { LiveGame } from "../live.js" */
/** @import { Game } from "../../../shared/net/types.js" */

import { t } from "../../../shared/texts/texts.js";
import { nothing } from "../../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../../shared/view/screen.js";
import { button, question } from "../../../shared/widgets/widgets.js";

/** The version of the game in which I was asked whether I mean it. Any event ends the question. */
let askedIn = 0;

/** @type {(live: LiveGame, game: Game) => unknown} */
export function passButton(live, game) {
  if (!game.passes || !live.seat) return nothing;
  const disabled = !game.can[live.seat].includes("pass") || !!live.pending || !!live.acting;
  return button(t("pass"), () => ask(game.version), { disabled });
}

/**
 * The question that the button has raised, or null.
 * @type {(live: LiveGame, game: Game) => unknown}
 */
export function passQuestion(live, game) {
  if (askedIn !== game.version) return null;
  const action = { type: "pass", ply: game.nextPly, version: game.version };
  const disabled = !!live.acting;
  return question(
    t(game.moves.at(-1) === null ? "pass.sure.draw" : "pass.sure"),
    button(t("pass"), () => live.act(action, "pass").then(() => ask(0)), {
      kind: "danger",
      disabled,
    }),
    button(t("cancel"), () => ask(0), { disabled }),
  );
}

/** @param {number} version */
function ask(version) {
  askedIn = version;
  afterDraw(() => version && focusOn(".actions .question:last-child button:last-of-type"));
}
