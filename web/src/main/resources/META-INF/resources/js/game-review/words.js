// A review's verdicts as sentences.
/** @import { GameRecord } from "../review/review.js" */
/** @import { Report, ReviewedMove } from "./report.js" */
import { moveText } from "../review/review.js";
import { t } from "../site/texts.js";
import { colorText, motifText, percent } from "../study/words.js";

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??", "missed-win": "?" };

/** @type {(report: Report, record: GameRecord) => string} */
export function verdictText({ lostAt, complete }, { moves, size }) {
  if (lostAt) return t("verdict.lost", { ply: lostAt, move: moveText(moves[lostAt - 1], size) });
  return t(complete ? "verdict.none" : "verdict.looking");
}

/**
 * What a move let go, and what it let in.
 * @param {ReviewedMove} move
 */
export function faultText({ missed, allowed }) {
  const sentences = [
    missed && t("remark.missed", { motif: motifText(missed) }),
    allowed &&
      t(missed ? "remark.allowed.too" : "remark.allowed", { motif: motifText(allowed.motif) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(move: ReviewedMove, before?: ReviewedMove) => string} */
export function chanceText({ winRate, color }, before) {
  const now = percent(winRate, color);
  const chance = before ? `${percent(before.winRate, color)} → ${now}` : now;
  return t("remark.chance", { color: colorText(color), chance });
}

/** @param {ReviewedMove} tried */
export const isGood = ({ mark, allowed }) => !mark && !allowed;

/** @type {(tried: ReviewedMove, played: ReviewedMove) => string} */
export function tryText(tried, played) {
  if (isGood(tried)) return t(played.missed ? "retry.wins" : "retry.good");
  if (tried.allowed) return t("retry.allows", { motif: motifText(tried.allowed.motif) });
  return t(tried.missed ? "retry.misses" : "retry.weak");
}
