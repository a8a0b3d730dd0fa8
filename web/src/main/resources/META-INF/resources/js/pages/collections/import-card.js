// Picking or dropping files, the import's progress, and its report.
/** @import { Collection } from "../../shared/explorer/types.js" */
/** @import { Picked } from "./files.js" */

import { CHARSETS, isWrongCharset } from "../../shared/encoding/charsets.js";
import { countText } from "../../shared/explorer/views.js";
import { RULES } from "../../shared/game/words.js";
import { explain, language, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { card } from "../../shared/widgets/cards.js";
import { form } from "../../shared/widgets/forms.js";
import { toast } from "../../shared/widgets/notices.js";
import { button, fieldOf, question, waiting } from "../../shared/widgets/widgets.js";
import { fromDrop, fromInput } from "./files.js";
import { Import } from "./import.js";

const MAX_NAME = 80;

/** @type {Picked | null} */
let picked = null;
/** @type {Import | null} */
let work = null;

/** @param {Picked} files */
function pick(files) {
  if (work?.running) return;
  if (!files.files.length) return toast(t("import.no-files"));
  [picked, work] = [files, null];
  afterDraw(() => focusOn("#start-import .primary"));
}

for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop" && document.getElementById("import"))
      fromDrop(event.dataTransfer).then(pick, () => toast(t("import.no-files")));
  });
}

addEventListener("beforeunload", (event) => work?.running && event.preventDefault());

/**
 * @param {Collection | null} into null for a new collection
 * @param {() => unknown} refresh
 */
export function importCard(into, refresh) {
  const body = picked
    ? settings(picked, into, refresh)
    : [work ? progress(work, into) : nothing, work?.running ? nothing : dropZone()];
  return card("import", t(into ? "import.more" : "explorer.import"), body);
}

function dropZone() {
  /** @param {Event} event */
  const change = (event) => {
    pick(fromInput([...(fieldOf(event).files ?? [])]));
    fieldOf(event).value = "";
  };
  return html`<div class="drop-zone">
    <p>${t("import.drop")}</p>
    <div class="row">
      <label class="button ${work ? "" : "primary"}">${t("import.files")}<input type="file" class="unseen" multiple @change=${change} /></label>
      <label class="button">${t("import.folder")}<input type="file" class="unseen" webkitdirectory @change=${change} /></label>
    </div>
    <p class="hint">${t("import.formats")}</p>
  </div>`;
}

/** @type {(picked: Picked, into: Collection | null, refresh: () => unknown) => unknown} */
function settings({ name, files, passedOver }, into, refresh) {
  const fields = html`<p>${t("import.picked", { files: countText(files.length) })}
      ${passedOver ? t("import.passed-over", { files: countText(passedOver) }) : ""}</p>
    <label class="field" ?hidden=${!!into}><span>${t("collection.name")}</span>
      <input name="name" required pattern=".*\\S.*" maxlength=${MAX_NAME} .value=${into?.name ?? name.slice(0, MAX_NAME)} /></label>
    <label class="field"><span>${t("setup.rule")}</span><select name="rule">
      <option value="">${t("import.own-rule")}</option>
      ${RULES.map((rule) => html`<option value=${rule}>${t(`rule.${rule}`)}</option>`)}
    </select></label>
    <p class="hint">${t("import.rule")}</p>
    <label class="field"><span>${t("encoding")}</span><select name="charset">
      <option value="">${t("import.ask")}</option>
      ${CHARSETS.map((charset) => html`<option value=${charset}>${t(`charset.${charset}`)}</option>`)}
    </select></label>`;
  const cancel = () => {
    picked = null;
    redraw();
  };
  return html`${form({
    id: "start-import",
    fields,
    label: t("import.start"),
    send: (values) => {
      picked = null;
      work = new Import(
        files,
        {
          name: values.name,
          rule: values.rule,
          charset: CHARSETS.find((each) => each === values.charset),
        },
        refresh,
      );
      work.run();
    },
  })}${button(t("cancel"), cancel)}`;
}

/** @type {(work: Import, into: Collection | null) => unknown} */
function progress(work, into) {
  const { running, fault, done, files, report } = work;
  const { id, added, duplicates, skipped, ruleAssumed, reasons } = report;
  if (running)
    return html`${waiting(t("import.running", { file: countText(done + 1), files: countText(files.length) }))}
      <progress aria-label=${t("explorer.import")} value=${done ? work.share : nothing}></progress>`;
  const counts = {
    added: countText(added),
    duplicates: countText(duplicates),
    skipped: countText(skipped),
  };
  /** @param {(typeof reasons)[number] & {file?: string}} skip */
  const reason = (skip) => html`<li>
    <b><bdi>${skip.file}</bdi>${skip.line ? `, ${t("import.line", { line: skip.line })}` : ""}</b>
    <span>${(language() === "en" && !isWrongCharset(skip)) || skip.code === "too-large" ? (skip.detail ?? explain(skip)) : explain(skip)}</span></li>`;
  return html`<p role="status" tabindex="-1"><b>${t("import.report", counts)}</b>
      ${ruleAssumed ? t("import.assumed", { games: countText(ruleAssumed) }) : ""}</p>
    ${
      fault
        ? html`<div class="failure" role="alert">${question(
            explain(fault),
            button(t("import.resume"), () => void work.run()),
          )}</div>`
        : nothing
    }
    ${reasons.length ? html`<details open><summary>${t("import.skipped")}</summary><ul class="skips quote" tabindex="0" aria-label=${t("import.skipped")}>${reasons.map(reason)}</ul></details>` : nothing}
    ${id && !into ? html`<a class="button primary" href="/collections?id=${id}">${t("import.open")}</a>` : nothing}`;
}
