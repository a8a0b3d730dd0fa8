// What is going on in a game on this device, in plain words.
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LocalGame } from "./game.js" */
/** @import { Hint } from "./hint.js" */
import { pointName } from "../../shared/board/notation.js";
import { rungAbove, rungName } from "../../shared/engine/ladder.js";
import { colorText, motifText } from "../../shared/engine/words.js";
import { opposite, outcomeText, reasonText, termsText } from "../../shared/game/words.js";
import { t } from "../../shared/texts/texts.js";
import { beatenRung, isComputersTurn, seatOf, turnOf } from "./game.js";

/** @type {(game: LocalGame, color: Color) => string} */
export function nameAt({ computer }, color) {
  if (!computer) return colorText(color);
  if (computer.color !== color) return t("seat.you");
  return computer.rung
    ? rungName(computer.rung)
    : t("play.computer", { level: computer.level ?? "" });
}

/** @param {LocalGame} game */
export const factsText = ({ start: { rule, size }, clock }) =>
  termsText({ rule, size, clock, opening: "free", rated: false });

/** @param {LocalGame} game */
export function headline(game) {
  const beaten = beatenRung(game);
  if (beaten) return t("play.beaten", { name: rungName(beaten) });
  if (game.result) return outcomeText(game.result, seatOf(game));
  if (!game.computer) return t(`status.${turnOf(game)}`);
  return t(isComputersTurn(game) ? "play.thinking" : "status.mine");
}

/** Why the game ended, or what that means for the ladder. @param {LocalGame} game */
export function resultText(game) {
  const { result, computer } = game;
  if (!result) return "";
  if (!computer?.rung || result.winner !== seatOf(game)) return reasonText(result);
  if (game.helped) return t("play.helped");
  const above = rungAbove(computer.rung);
  return above ? t(`rung.${above}.about`) : t("play.top");
}

/** @type {(game: LocalGame, hint: Hint & {shown: boolean}) => string} */
export function hintText(game, { kind, motif, point, shown }) {
  const turn = turnOf(game);
  const color = colorText(kind === "defend" ? opposite(turn) : turn);
  const threat = t(`hint.${kind}`, { color, motif: motif ? motifText(motif) : "" });
  if (!shown || !point) return threat;
  return `${threat} ${t("hint.point", { point: pointName(point, game.start.size) })}`;
}
