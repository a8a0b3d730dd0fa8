// Where a board or a record comes in, and where a reading error points.
/** @import { Fault } from "../site/types.js" */
/** @import { Checker } from "./checker.js" */
import { icon } from "../site/icons.js";
import { html, nothing } from "../site/lit.js";
import { explain, language, t } from "../site/texts.js";
import { button, fieldOf, select, waiting } from "../site/widgets.js";
import { RULES, sizesFrom } from "../site/words.js";
import { entryList } from "./entry-list.js";

/** How much of a long line is shown on each side of an error. */
const EXCERPT_REACH = 18;

/** @param {Checker} checker */
export function inputPanel(checker) {
  const { source, rule, misreading } = checker;
  const { rows, cols } = checker.position;
  /** @param {Event} event */
  const pickFile = (event) => {
    const file = fieldOf(event).files?.[0];
    if (file) source.open(file);
    // Otherwise picking the same file again, after mending it, would be no change.
    fieldOf(event).value = "";
  };
  const current = `${rows}×${cols}`;
  const sizes = new Set([...sizesFrom(5).map((size) => `${size}×${size}`), current]);
  return html`<section class="input card stack" aria-labelledby="check-title">
    <h1 id="check-title">${t("check.title")}</h1>
    <label class="field"><span>${t("check.paste")}</span>
      <textarea rows="5" wrap=${checker.game ? "soft" : "off"} spellcheck="false" autocapitalize="off"
        placeholder=${t("check.formats")} aria-invalid=${!!misreading} .value=${source.text}
        @input=${(/** @type {Event} */ event) => source.type(fieldOf(event).value)}></textarea>
    </label>
    <div class="file">
      <label class="button">${icon("file")}${t("check.open")}
        <input type="file" class="unseen" @change=${pickFile} />
      </label>
      <bdi class="hint">${source.file?.name ?? t("check.drop")}</bdi>
    </div>
    ${source.reading && source.file ? waiting(t("check.reading")) : nothing}
    <div role="alert">${misreading ? readingError(misreading, source.text) : nothing}</div>
    ${source.entries.length > 1 ? entryList(checker) : nothing}
    <div class="row">
      ${select({
        label: t("setup.rule"),
        options: RULES,
        value: rule,
        text: (each) => t(`rule.${each}`),
        onChange: (each) => checker.chooseRule(each),
      })}
      ${select({
        label: t("setup.size"),
        options: [...sizes],
        value: current,
        text: String,
        onChange: (each) => checker.chooseSize(Number.parseInt(each, 10)),
      })}
    </div>
    <p class="hint">${t(`rule.${rule}.about`)}</p>
  </section>`;
}

/**
 * The server's sentence names the very character, so it is shown in any language.
 * @param {Fault} fault
 * @param {string} text
 */
function readingError(fault, text) {
  const { line, column, detail } = fault;
  const detailIsEnough = detail && language() === "en";
  return html`<div class="problem">
    ${line && column ? html`<b>${t("check.place", { line, column })}</b>` : nothing}
    <p>${detailIsEnough ? detail : explain(fault)}</p>
    ${detail && !detailIsEnough ? html`<p class="hint" lang="en">${detail}</p>` : nothing}
    ${line && column && text ? excerpt(text, line, column) : nothing}
  </div>`;
}

/** @type {(text: string, line: number, column: number) => unknown} */
function excerpt(text, line, column) {
  const lines = text.split(/\r\n?|\n/);
  const signs = [...(lines[line - 1] ?? "")];
  const at = column - 1;
  const before = signs.slice(Math.max(at - EXCERPT_REACH, 0), at).join("");
  const after = signs.slice(at + 1, at + 1 + EXCERPT_REACH).join("");
  const goThere = () => {
    const box = /** @type {HTMLTextAreaElement} */ (document.querySelector(".input textarea"));
    const start = [...lines.slice(0, line - 1), signs.slice(0, at).join("")].join("\n").length;
    box.setSelectionRange(start, start + 1);
    box.focus();
    box.scrollTop = (line - 2) * Number.parseFloat(getComputedStyle(box).lineHeight);
  };
  return html`<pre>${before}<mark>${signs[at] ?? " "}</mark>${after}</pre>
    ${button(t("check.go-there"), goThere)}`;
}
