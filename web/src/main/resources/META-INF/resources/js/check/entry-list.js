// The boards or games of a file that holds more than one.
/** @import { Checker } from "./checker.js" */
/** @import { Entry } from "./source.js" */
import { html, nothing } from "../site/lit.js";
import { t } from "../site/texts.js";
import { fieldOf } from "../site/widgets.js";
import { replayText } from "./verdict-panel.js";

/** A file can hold tens of thousands, which would make every redrawing slow. */
const LISTED_AT_ONCE = 500;
const ROWS_IN_SIGHT = 6;

/** @param {Checker} checker */
export function entryList(checker) {
  const { entries } = checker.source;
  const { selected } = checker;
  const first = selected - (selected % LISTED_AT_ONCE);
  /** @param {Event} event */
  const pick = (event) =>
    fieldOf(event).reportValidity() && checker.select(+fieldOf(event).value - 1);
  /** @type {(entry: Entry, i: number) => unknown} */
  const option = (entry, i) => {
    const number = first + i + 1;
    return html`<option value=${number} .selected=${number === selected + 1}>${number}. ${summary(entry)}</option>`;
  };
  const jump = html`<label class="field"><span>${t("check.jump")}</span>
    <input type="number" required min="1" max=${entries.length} .value=${String(selected + 1)}
      @change=${pick} />
  </label>`;
  return html`<label class="field"><span>${t("check.entries", { count: entries.length })}</span>
      <select class="entries" size=${Math.min(entries.length, ROWS_IN_SIGHT)} @change=${pick}>
        ${entries.slice(first, first + LISTED_AT_ONCE).map(option)}
      </select>
    </label>
    ${entries.length > LISTED_AT_ONCE ? jump : nothing}`;
}

/** @param {Entry} entry */
function summary(entry) {
  if ("error" in entry) return t("check.unreadable");
  if ("board" in entry) {
    return t(entry.verdict.winner ? `outcome.${entry.verdict.winner}` : "verdict.none");
  }
  const { black, white } = entry.names;
  return `${black || white ? `${black || "?"} – ${white || "?"}: ` : ""}${replayText(entry)}`;
}
