// The ways to solve puzzles, and the player's figures.
/** @import { Change } from "../../shared/puzzle/types.js" */
import { daysInARow, progress } from "../../shared/progress/progress.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { known } from "./rated.js";

const MODES = /** @type {const} */ (["rated", "daily", "streak", "history"]);

export const mode = () =>
  MODES.find((each) => new URLSearchParams(location.search).has(each)) ?? "rated";

export const modes = () => html`<nav class="modes" aria-label=${t("puzzles")}>
  ${MODES.map(
    (each) => html`<a href="/puzzles${each === "rated" ? "" : `?${each}`}"
      aria-current=${each === mode() ? "page" : nothing}>${t(`puzzle.mode.${each}`)}</a>`,
  )}
</nav>`;

/** @param {number} change */
export const changeText = (change) => `${change > 0 ? "+" : "−"}${Math.abs(change)}`;

/** @param {Change | null} [latest] what the try on the board has done to the rating */
export function figures(latest) {
  const score = latest ?? known.score;
  const change = latest && !latest.repeated ? latest.change : 0;
  const rating =
    score?.solved || score?.failed ? `${score.rating}${score.provisional ? "?" : ""}` : "–";
  const difference = html` <small class=${change > 0 ? "good" : "warning"}>${changeText(change)}</small>`;
  return html`<dl class="figures">
    <div class="score"><dt>${t("puzzle.yours")}</dt><dd>${rating}${change ? difference : nothing}</dd></div>
    <div><dt>${t("puzzle.tally")}</dt><dd>${score?.solved ?? 0}</dd></div>
    <div><dt>${t("puzzle.days")}</dt><dd>${daysInARow()}</dd></div>
    <div><dt>${t("puzzle.best")}</dt><dd>${progress().bestStreak}</dd></div>
  </dl>`;
}
