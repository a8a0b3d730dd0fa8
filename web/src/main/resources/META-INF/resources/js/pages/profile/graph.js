// A rating's course. Its labels stand at percentages, so that they keep their size at any width.

import { language, t } from "../../shared/texts/texts.js";
import { html, svg } from "../../shared/view/lit.js";

/** The plot's place in the picture, in per cent. */
const PLOT = { left: 12, top: 6, width: 85, height: 78 };
/** Rating points between two grid lines. The first that needs few enough lines is taken. */
const STEPS = [10, 25, 50, 100, 250, 500];
const MOST_STEPS = 4;

/** @param {{at: string, rating: number}[]} history oldest first, and not empty */
export function graph(history) {
  const ratings = history.map(({ rating }) => Math.round(rating));
  const lines = gridLines(Math.min(...ratings), Math.max(...ratings));
  const [top, bottom] = [lines[lines.length - 1], lines[0]];
  const last = ratings.length - 1;
  /** @param {number} rating */
  const y = (rating) => `${PLOT.top + (PLOT.height * (top - rating)) / (top - bottom)}%`;
  const [left, right] = [`${PLOT.left}%`, `${PLOT.left + PLOT.width}%`];
  const summary = { first: ratings[0], last: ratings[last], best: Math.max(...ratings) };
  return html`<svg class="graph" role="img" aria-label=${t("graph", summary)}>
    ${lines.map(
      (rating) => svg`<line x1=${left} x2=${right} y1=${y(rating)} y2=${y(rating)} />
        <text x=${left} dx="-4" y=${y(rating)} dy="4" text-anchor="end">${rating}</text>`,
    )}
    <svg x=${left} y="${PLOT.top}%" width="${PLOT.width}%" height="${PLOT.height}%"
      viewBox="0 0 ${last || 1} ${top - bottom}" preserveAspectRatio="none">
      <polyline points=${ratings.map((rating, i) => `${i},${top - rating}`).join(" ")} />
    </svg>
    <circle cx=${right} cy=${y(ratings[last])} r="4" />
    <text x=${left} y="98%">${last ? day(history[0].at) : ""}</text>
    <text x=${right} y="98%" text-anchor="end">${day(history[last].at)}</text>
  </svg>`;
}

/** @type {(lowest: number, highest: number) => number[]} */
function gridLines(lowest, highest) {
  const step = STEPS.find((each) => highest - lowest <= each * MOST_STEPS) ?? 1000;
  const first = Math.ceil(lowest / step) - 1;
  const count = Math.floor(highest / step) + 2 - first;
  return Array.from({ length: count }, (_, i) => (first + i) * step);
}

/** @param {string} instant */
const day = (instant) => new Date(instant).toLocaleDateString(language(), { dateStyle: "medium" });
