// Where a board or a record comes in, and where a reading error points.
/** @import { Fault } from "../../shared/net/types.js" */
/** @import { Checker } from "./checker.js" */
import { charsetChoice, isWrongCharset } from "../../shared/encoding/charsets.js";
import { explain, language, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { icon } from "../../shared/widgets/icons.js";
import { toast } from "../../shared/widgets/notices.js";
import { button, fieldOf, waiting } from "../../shared/widgets/widgets.js";
import { entryList } from "./entry-list.js";
import { fileInput } from "./input.js";
import { readingOptions } from "./reading-options.js";

/** How much of a long line is shown on each side of an error. */
const EXCERPT_REACH = 18;
/** Each file is a request of its own, and the server limits those. */
const MOST_FILES = 100;

/** Whether the edit that is under way replaces all of the text. */
let replacing = false;

/**
 * @param {Checker} checker
 * @param {FileList | null} [list]
 */
export function openFiles(checker, list) {
  const files = [...(list ?? [])];
  if (files.length > MOST_FILES) toast(t("check.too-many", { files: MOST_FILES }));
  else if (files.length) checker.open(files.map(fileInput));
}

/** @param {Checker} checker */
export function inputPanel(checker) {
  const { source, input, text, misreading } = checker;
  /** @param {Event} event */
  const pickFiles = (event) => {
    openFiles(checker, fieldOf(event).files);
    // Otherwise picking the same file again, after mending it, would be no change.
    fieldOf(event).value = "";
  };
  /** @param {Event} event */
  const noteSelection = (event) => {
    const { selectionStart, selectionEnd, value } = fieldOf(event);
    replacing = !value.trim() || (selectionStart === 0 && selectionEnd === value.length);
  };
  return html`<section class="input card stack" aria-labelledby="check-title">
    <h1 id="check-title">${t("check.title")}</h1>
    <label class="field"><span>${t("check.paste")}</span>
      <textarea rows="5" wrap=${checker.game ? "soft" : "off"} spellcheck="false" autocapitalize="off"
        placeholder=${t("check.formats")} aria-invalid=${!!misreading} .value=${text}
        @beforeinput=${noteSelection}
        @input=${(/** @type {Event} */ event) => checker.type(fieldOf(event).value, replacing)}></textarea>
    </label>
    <div class="file">
      <label class="button">${icon("file")}${t("check.open")}
        <input type="file" multiple class="unseen" @change=${pickFiles} />
      </label>
      <bdi class="hint">${input?.name || t("check.drop")}</bdi>
    </div>
    ${source.stale && !source.trouble && input?.file ? waiting(t("check.reading")) : nothing}
    <div role="alert">${misreading ? readingError(misreading, text) : nothing}</div>
    ${encodingQuestion(checker)}
    ${source.rows.length > 1 ? entryList(checker) : nothing}
    ${readingOptions(checker)}
  </section>`;
}

/** @param {Checker} checker */
function encodingQuestion(checker) {
  const { input } = checker;
  if (!input?.read) return nothing;
  const pick = checker.pickCharset.bind(checker);
  if (input.samples) return charsetChoice(t("encoding.ask"), input.samples, pick);
  return input.assumed
    ? charsetChoice(t("encoding.assumed"), input.assumed, pick, input.charset)
    : nothing;
}

/**
 * The server's sentence names the very character, so it is shown in any language.
 * @param {Fault} fault
 * @param {string} text
 */
function readingError(fault, text) {
  const { line, column, detail } = fault;
  const detailIsEnough = detail && language() === "en" && !isWrongCharset(fault);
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
