// The boards or games of a file that holds more than one.
/** @import { Checker } from "./checker.js" */
/** @import { Entry } from "./input.js" */
/** @import { Row } from "./source.js" */

import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { fieldOf } from "../../shared/widgets/widgets.js";
import { recordedText, replayText } from "./verdict-panel.js";

/** A file can hold tens of thousands, which would make every redrawing slow. */
const LISTED_AT_ONCE = 500;
const ROWS_IN_SIGHT = 6;

/** @param {Checker} checker */
export function entryList(checker) {
  const { rows, inputs, stale } = checker.source;
  const { selected } = checker;
  const first = selected - (selected % LISTED_AT_ONCE);
  /** @param {Event} event */
  const pick = (event) =>
    fieldOf(event).reportValidity() && checker.select(+fieldOf(event).value - 1);
  /** @type {(row: Row, i: number) => unknown} */
  const option = ({ input, entry }, i) => {
    const number = first + i + 1;
    const file = inputs.length > 1 ? `${input.name}: ` : "";
    const text = stale ? "…" : summary(entry);
    return html`<option value=${number} .selected=${number === selected + 1}>${number}. ${file}${text}</option>`;
  };
  const jump = html`<label class="field"><span>${t("check.jump")}</span>
    <input type="number" required min="1" max=${rows.length} .value=${String(selected + 1)}
      @change=${pick} @blur=${(/** @type {Event} */ event) => (fieldOf(event).value = String(checker.selected + 1))} />
  </label>`;
  return html`<label class="field"><span>${t(inputs.length > 1 ? "check.entries.files" : "check.entries", { count: rows.length, files: inputs.length })}</span>
      <select class="entries" size=${Math.min(rows.length, ROWS_IN_SIGHT)} @change=${pick}>
        ${rows.slice(first, first + LISTED_AT_ONCE).map(option)}
      </select>
    </label>
    ${rows.length > LISTED_AT_ONCE ? jump : nothing}`;
}

/** @param {Entry} entry */
function summary(entry) {
  if ("error" in entry) return t("check.unreadable");
  if ("board" in entry) {
    return t(entry.verdict.winner ? `outcome.${entry.verdict.winner}` : "verdict.none");
  }
  const { black, white } = entry.names;
  const recorded =
    entry.recorded && entry.recorded.winner !== entry.winner
      ? ` ${recordedText(entry.recorded)}`
      : "";
  return `${black || white ? `${black || "?"} – ${white || "?"}: ` : ""}${replayText(entry)}${recorded}`;
}
