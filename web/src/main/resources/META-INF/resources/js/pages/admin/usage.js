// The site's players, games and disk over the last month, and its last backup.

import { language, t, timeText } from "../../shared/texts/texts.js";
import { html, nothing, svg } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { requestAsOperator } from "./operator.js";

/** A nightly backup that is older than this has missed a night. */
const STALE_BACKUP_MS = 36 * 3600_000;
const DAY_MS = 86_400_000;
const DAYS = 31;

/** @typedef {{day: string, players: number, games: number, bytes: number}} Day */

/** @type {Remote<{days: Day[], freeBytes: number | null, lastBackup: string | null}>} */
export const usage = new Remote(() => requestAsOperator("GET", "/usage"));

/** @type {(bytes: number, more?: Intl.NumberFormatOptions) => string} */
function bytesText(bytes, more) {
  const [unit, size] = Math.abs(bytes) < 1e9 ? ["megabyte", 1e6] : ["gigabyte", 1e9];
  return (bytes / size).toLocaleString(language(), {
    style: "unit",
    unit,
    maximumFractionDigits: 1,
    ...more,
  });
}

/** @type {typeof bytesText} */
const countText = (count, more) => count.toLocaleString(language(), more);

export const usageCard = () =>
  card(
    "usage",
    t("usage"),
    usage.view(
      ({ days, freeBytes, lastBackup }) => html`<div class="figures">
          ${figure(days, "players", countText)}${figure(days, "games", countText)}${figure(days, "bytes", bytesText)}
        </div>
        ${freeBytes === null ? html`<p class="hint">${t("usage.postgres")}</p>` : local(freeBytes, lastBackup)}`,
    ),
  );

/** @type {(freeBytes: number, lastBackup: string | null) => unknown} */
function local(freeBytes, lastBackup) {
  const stale = !lastBackup || Date.now() - Date.parse(lastBackup) > STALE_BACKUP_MS;
  return html`<p class=${stale ? "warning" : ""}>${lastBackup ? t("usage.backup", { time: timeText(lastBackup) }) : t("usage.no-backup")}</p>
    <p class="hint">${t("usage.free", { size: bytesText(freeBytes) })}</p>`;
}

/** @type {(days: Day[], field: "players" | "games" | "bytes", text: typeof bytesText) => unknown} */
function figure(days, field, text) {
  const [first, today] = [days[0], days[days.length - 1]];
  const highest = Math.max(1, ...days.map((day) => day[field]));
  /** @param {Day} day */
  const date = ({ day }) =>
    new Date(day).toLocaleDateString(language(), { dateStyle: "medium", timeZone: "UTC" });
  /** @param {Day} day */
  const bar = (day) => {
    const place = DAYS - 1 - (Date.parse(today.day) - Date.parse(day.day)) / DAY_MS;
    const height = day[field] / highest;
    return svg`<rect x=${place} y=${1 - height} width=".8" height=${height}><title>${date(day)}: ${text(day[field])}</title></rect>`;
  };
  const change = text(today[field] - first[field], { signDisplay: "always" });
  return html`<div>
    <h3>${t(`usage.${field}`)}</h3>
    <b>${text(today[field])}</b>
    <svg viewBox="0 0 ${DAYS} 1" preserveAspectRatio="none" aria-hidden="true">${days.map(bar)}</svg>
    ${first === today ? nothing : html`<p class="hint">${t("usage.since", { change, day: date(first) })}</p>`}
  </div>`;
}
