// What the game's page adds for the steps of Taraguchi-10 and Soosyrv-8, and for passes.
/** @import { Position } from "../../../shared/board/drawing.js" */
/** @import { LiveGame } from "../live.js" */
/** @import { Game, Point } from "../../../shared/net/types.js" */
import { findAt } from "../../../shared/board/notation.js";
import { isForRenju, mySeat, nameOf, opposite } from "../../../shared/game/words.js";
import { t } from "../../../shared/texts/texts.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { announce, toast } from "../../../shared/widgets/notices.js";
import { button } from "../../../shared/widgets/widgets.js";
import { draftControls, drafted, numbered, offersText, toggle } from "./fifths.js";

export { passButton, passQuestion } from "./passing.js";

/**
 * The sentence for the step that is due, or "" if the page's own will do.
 * @param {Game} game
 */
export function stepText(game) {
  const { turn, zone, stone, fifths } = game;
  if (!turn) return "";
  if (game.moves.at(-1) === null) return t("pass.made", { color: t(`color.${opposite(turn)}`) });
  const step = isForRenju(game.opening) && stepName(game);
  if (!step) return "";
  if (turn !== mySeat(game))
    return t(`renju.${step}.theirs`, {
      name: nameOf(game.players[turn]),
      count: fifths?.count ?? 0,
    });
  const side = zone ? zone.to.row - zone.from.row + 1 : 0;
  return t(`renju.${step}.mine`, {
    count: fifths?.count ?? 0,
    color: t(`color.${stone ?? turn}`),
    where: side > 1 ? t("renju.square", { side }) : t("renju.centre"),
  });
}

/** @param {Game} game */
function stepName({ phase, fifths }) {
  if (phase === "swap" && fifths) return "swap-declared";
  const isRenjus =
    phase !== "play" && phase !== "choose" && phase !== "choose-or-place" && phase !== "place-two";
  return isRenjus ? phase : null;
}

/**
 * Which of the 26 openings this is, or "".
 * @param {Game} game
 */
export const openingName = ({ openingName }) => (openingName ? t(`renju.name.${openingName}`) : "");

/**
 * The board with the fifth moves that are being chosen or are on offer.
 * @type {(live: LiveGame, game: Game, position: Position) => Position}
 */
export function over(live, game, position) {
  const next = live.myTurn && !live.acting ? "black" : null;
  if (game.phase === "fifths" && live.myTurn)
    return { ...position, ...drafted(game), next, drafting: true };
  if (game.phase === "pick")
    return { ...position, offers: numbered(game.fifths?.points ?? []), next };
  return position;
}

/**
 * Acts on a point of the board, if the step is not an ordinary stone.
 * @type {(live: LiveGame, game: Game, point: Point) => boolean}
 */
export function takesPoint(live, game, { row, col }) {
  if (game.phase === "fifths") toggle(game, { row, col });
  else if (game.phase !== "pick") return false;
  else if (findAt(game.fifths?.points, { row, col }))
    live.act({ type: "pick", row, col }, "renju.pick");
  else toast(t("code.not-offered"));
  return true;
}

/** @type {(live: LiveGame, game: Game) => unknown} */
export function controls(live, game) {
  if (game.phase === "pick" && game.turn) return html`<p class="unseen">${offersText(game)}</p>`;
  if (!live.myTurn || !game.fifths) return nothing;
  if (game.phase === "fifths") return draftControls(live, game);
  if (game.phase !== "declare") return nothing;
  /** @type {(unused: unknown, index: number) => unknown} */
  const number = (_, index) =>
    button(
      String(index + 1),
      () => live.act({ type: "declare", count: index + 1 }, "renju.declare"),
      { kind: "primary", disabled: !!live.acting },
    );
  return html`<div class="row" role="group" aria-label=${t("renju.declare")}>
    ${Array.from({ length: game.fifths.count }, number)}
  </div>`;
}

/** @type {(before: Game, game: Game) => void} */
export function tellNews(before, game) {
  if (!isForRenju(game.opening) || before.status !== "playing") return;
  const seat = mySeat(game);
  if (game.players.black?.id !== before.players.black?.id)
    toast(seat ? t("renju.swapped.mine", { color: t(`color.${seat}`) }) : t("renju.swapped"));
  if (game.openingName !== before.openingName) announce(openingName(game));
  if (game.phase === "pick" && before.phase !== "pick") announce(offersText(game));
}
