// The moves of a game that was reported for cheating: their times, and the engine's word on each.
/** @import { Point } from "../../shared/net/types.js" */
import { pointName } from "../../shared/board/notation.js";
import { language, t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button } from "../../shared/widgets/widgets.js";
import { requestAsOperator } from "./operator.js";

/** @typedef {"opening" | "forced" | "decided" | "not-searched" | "first-choice" | "other-choice"} Kind */
/** @typedef {{ply: number, point: Point, reported: boolean, ms: number, kind: Kind}} Move */
/** @typedef {{unforced: number, firstChoices: number}} Tally */
/** @typedef {{size: number, reported: Tally, opponent: Tally, moves: Move[]}} Findings */

/** @type {Map<string, Remote<Findings>>} by report */
const asked = new Map();

/**
 * @param {string} report
 * @param {string} name of the reported player
 */
export function evidence(report, name) {
  const ask = () => {
    /** @type {Remote<Findings>} */
    const remote = new Remote(() =>
      requestAsOperator("GET", `/reports/${report}/moves`, { large: true }),
    );
    asked.set(report, remote);
    remote.replace();
  };
  const shown = asked.get(report)?.view((findings) => table(findings, name));
  return html`<div class="stack" aria-live="polite">${shown ?? button(t("admin.moves"), ask, { id: report })}</div>`;
}

/** @type {(findings: Findings, name: string) => unknown} */
function table({ size, reported, opponent, moves }, name) {
  const own = moves.filter((move) => move.reported);
  if (!own.length) return html`<p class="empty">${t("admin.moves.none", { name })}</p>`;
  /** @param {Move} move */
  const row = ({ ply, point, ms, kind }) => html`<tr>
    <td>${ply}. ${pointName(point, size)}</td>
    <td class="number">${seconds(ms)}</td>
    <td class="wide">${kind === "first-choice" ? html`<b>${t(`move.${kind}`)}</b>` : t(`move.${kind}`)}</td>
  </tr>`;
  return html`
    <p>${t("admin.moves.reported", { name, ...reported })} ${t("admin.moves.opponent", opponent)}</p>
    <div class="quote" tabindex="0" role="group" aria-live="off" aria-label=${t("admin.moves.of", { name })}><table>
      <thead><tr>
        <th>${t("admin.moves.move")}</th><th class="number">${t("admin.moves.time")}</th><th>${t("admin.moves.engine")}</th>
      </tr></thead>
      <tbody>${own.map(row)}</tbody>
    </table></div>
    <p class="hint">${t("admin.moves.caution")}</p>`;
}

/** @param {number} ms */
const seconds = (ms) =>
  (ms / 1000).toLocaleString(language(), {
    style: "unit",
    unit: "second",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
