/** @import { Playback } from "../../shared/replay/playback.js" */
/** @import { Report } from "./report.js" */

import { t } from "../../shared/texts/texts.js";
import { html, svg } from "../../shared/view/lit.js";

/**
 * Black's winning chance after each move, as the black share of a strip. A press goes to that move,
 * as the slider and the list do for the keyboard.
 * @param {Report} report
 * @param {Playback} playback
 */
export function graph({ moves, marked }, playback) {
  const end = Math.max(playback.record.moves.length, 1);
  /** @param {number} ply */
  const x = (ply) => `${(100 * ply) / end}%`;
  const outline = moves.map(({ ply, winRate }) => `L${ply} ${1 - winRate}`).join("");
  /** @param {MouseEvent} event */
  const go = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    playback.goTo(Math.round((end * (event.clientX - box.left)) / box.width));
  };
  return html`<figure>
    <svg class="chances" role="img" aria-label=${t("graph.about")} @click=${go}>
      <svg viewBox="0 0 ${end} 1" preserveAspectRatio="none">
        <rect width=${end} height="1" /><path d="M0 1V.5${outline}V1z" />
      </svg>
      <line class="even" x2="100%" y1="50%" y2="50%" />
      <line class="here" x1=${x(playback.ply)} x2=${x(playback.ply)} y2="100%" />
      ${marked.map(({ ply, winRate, mark }) => svg`<circle class=${mark} cx=${x(ply)} cy="${100 * (1 - winRate)}%" r="4.5" />`)}
    </svg>
    <figcaption class="hint">${t("graph")}</figcaption>
  </figure>`;
}
