// What is going on in a game, in plain words.
/** @import { Color, Game, Swap2Phase } from "../../shared/net/types.js" */
import { findAt } from "../../shared/board/notation.js";
import { mySeat, nameOf, outcomeText, reasonText } from "../../shared/game/words.js";
import { t } from "../../shared/texts/texts.js";
import { onDemand } from "./on-demand.js";

/** @param {Game} game */
export function headline(game) {
  const seat = mySeat(game);
  if (game.result) return outcomeText(game.result, seat);
  if (!game.turn) return t(seat ? "status.waiting" : "status.invited");
  if (game.turn === seat) return t("status.mine");
  if (seat) return t("status.theirs");
  if (game.phase === "play") return t(`status.${game.turn}`);
  return t("status.opening", { opening: t(`opening.${game.opening}`) });
}

/**
 * The sentence under the headline: why the game ended, what the opening asks for, or why the last
 * stone did not win.
 * @param {Game} game
 */
export function detail(game) {
  const { result, turn, phase, zone } = game;
  const unanswered =
    (game.opponent || !mySeat(game)) && !(game.players.black && game.players.white);
  if (result?.reason === "aborted" && unanswered) return t("invite.declined");
  if (result) return reasonText(result);
  if (!turn) return "";
  const step = onDemand.renju?.stepText(game);
  if (step) return step;
  if (phase !== "play") return openingStep(game, turn, /** @type {Swap2Phase} */ (phase));
  if (zone?.inside) return t("zone.centre");
  if (zone) return t("zone.outside", { side: zone.to.row - zone.from.row + 1 });
  const last = game.moves.at(-1);
  if (game.overlines.some((line) => findAt(line.stones, last))) return t("dud.overline");
  if (game.blocked.some((line) => findAt(line.stones, last))) return t("dud.blocked");
  return "";
}

/** @type {(game: Game, turn: Color, phase: Swap2Phase) => string} */
function openingStep(game, turn, phase) {
  if (turn !== mySeat(game)) return t(`step.${phase}.theirs`, { name: nameOf(game.players[turn]) });
  return t(`step.${phase}.mine`, game.stone ? { color: t(`color.${game.stone}`) } : {});
}
