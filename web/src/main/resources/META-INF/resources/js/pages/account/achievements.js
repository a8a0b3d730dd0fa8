// What the player has achieved. Loading it here also matters at signing in, when a guest's progress
// is taken along, and at signing out, when it leaves this device.
import { daysInARow, progress } from "../../shared/progress/progress.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { card } from "../../shared/widgets/cards.js";

export function achievementsCard() {
  const { lessons, rungs, bestStreak, days } = progress();
  if (!days.length) return nothing;
  /** @type {(label: string, count: number) => unknown} */
  const figure = (label, count) => html`<div><dt>${label}</dt><dd>${count}</dd></div>`;
  const figures = html`<dl class="figures">
    ${figure(t("achieved.lessons"), lessons.length)}${figure(t("achieved.rungs"), rungs.length)}
    ${figure(t("achieved.streak"), bestStreak)}${figure(t("achieved.days"), daysInARow())}
  </dl>`;
  return card("achieved", t("achieved"), figures);
}
