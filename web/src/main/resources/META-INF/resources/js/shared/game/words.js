// A game's facts, in words.
/** @import { Color, Opening, Player, Result, Rule, Standing, Terms, TimeControl } from "../net/types.js" */
import { me } from "../identity/identity.js";
import { t } from "../texts/texts.js";

/** @type {readonly Color[]} */
export const COLORS = ["black", "white"];
/** @type {readonly Rule[]} */
export const RULES = ["standard", "freestyle", "renju", "omok", "caro", "freestyle-caro"];
export const LARGEST_SIZE = 26;
/** @type {Record<Opening, number>} */
export const SMALLEST_SIZE = {
  free: 5,
  pro: 7,
  "long-pro": 9,
  swap2: 5,
  "taraguchi-10": 15,
  "soosyrv-8": 15,
};
export const OPENINGS = /** @type {Opening[]} */ (Object.keys(SMALLEST_SIZE));
export const SMALLEST_RATED_SIZE = 15;

/** @param {Opening} opening */
export const isForRenju = (opening) => opening === "taraguchi-10" || opening === "soosyrv-8";

/** @param {Opening} opening */
export const swapsColors = (opening) => opening === "swap2" || isForRenju(opening);

/** @param {number} smallest */
export const sizesFrom = (smallest) =>
  Array.from({ length: LARGEST_SIZE - smallest + 1 }, (_, i) => smallest + i);

/**
 * @param {Color} color
 * @returns {Color}
 */
export const opposite = (color) => (color === "black" ? "white" : "black");

/**
 * My colour in a game, or null when I only watch.
 * @param {Standing} game
 */
export const mySeat = (game) => COLORS.find((color) => game.players[color]?.id === me().id) ?? null;

/** @param {Player | null} player */
export function nameOf(player) {
  if (!player) return t("seat.free");
  if (player.computer) return t("seat.computer", { level: player.computer });
  return player.name || t("player.anonymous");
}

/**
 * Minutes plus seconds of increment, as players say it: "10+5".
 * @param {TimeControl | null} clock
 */
export function clockText(clock) {
  if (!clock) return t("clock.none");
  const { initialSeconds: seconds = 0, incrementSeconds, daysPerMove: days } = clock;
  if (days) return t(days > 1 ? "clock.days" : "clock.day", { days });
  return `${seconds % 30 ? t("clock.seconds", { seconds }) : seconds / 60}+${incrementSeconds}`;
}

/** @param {Terms} terms */
export function termsText({ rule, size, clock, opening, rated }) {
  const parts = [t(`rule.${rule}`), `${size}×${size}`, clockText(clock)];
  if (opening !== "free") parts.push(t(`opening.${opening}`));
  if (rated) parts.push(t("rated"));
  return parts.join(" · ");
}

/** @param {Result} result */
export const isVoid = ({ reason, winner }) =>
  reason === "aborted" || reason === "expired" || (reason === "forfeit" && !winner);

/**
 * @param {Result} result
 * @param {Color | null} seat whose eyes to see it with
 */
export function outcomeText(result, seat) {
  const { winner } = result;
  if (!winner) return t(isVoid(result) ? "outcome.none" : "outcome.draw");
  if (!seat) return t(`outcome.${winner}`);
  return t(winner === seat ? "outcome.won" : "outcome.lost");
}

/** @param {Result} result */
export const reasonText = ({ winner, reason }) =>
  t(
    reason === "forfeit" && !winner ? "reason.nobody-came" : `reason.${reason}`,
    winner ? { winner: t(`color.${winner}`), loser: t(`color.${opposite(winner)}`) } : {},
  );
