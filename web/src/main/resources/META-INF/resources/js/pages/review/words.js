// A review's verdicts as sentences.
/** @import { ReviewPage } from "./review-page.js" */
/** @import { ReviewedMove } from "./report.js" */

import { colorText, motifText, percent } from "../../shared/engine/words.js";
import { moveText } from "../../shared/replay/playback.js";
import { t } from "../../shared/texts/texts.js";

export const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??", "missed-win": "?" };

/** @param {ReviewPage} page */
export function verdictText({ game, report: { lostAt, lostFrom, complete, refused }, playback }) {
  const { moves, size } = playback.record;
  if (game.reason === "illegal") return t("verdict.illegal", { ply: moves.length + 1 });
  if (refused) return t("review.title");
  if (!lostAt) return t(complete ? "verdict.none" : "verdict.looking");
  const blanks = { ply: lostAt, move: moveText(moves[lostAt - 1], size) };
  return lostAt === lostFrom ? t("verdict.lost", blanks) : t("verdict.decided", blanks);
}

/**
 * What a move let go, and what it let in.
 * @param {ReviewedMove} move
 */
export function faultText({ foul, missed, allowed }) {
  const sentences = [
    foul && t("remark.foul", { foul: t(`foul.${foul}`) }),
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

/** @type {(tried: ReviewedMove, played: ReviewedMove) => string} */
export function tryText(tried, played) {
  if (!tried.mark && played.toughest.length) return t("retry.resists");
  if (!tried.mark) return t(played.missed ? "retry.wins" : "retry.good");
  if (tried.foul) return faultText(tried);
  if (tried.allowed) return t("retry.allows", { motif: motifText(tried.allowed.motif) });
  return t(tried.missed ? "retry.misses" : "retry.weak");
}
