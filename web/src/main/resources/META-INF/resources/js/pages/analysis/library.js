// Starting afresh, opening a file, and the lists of saved studies and of unsaved drafts.
/** @import { Charset, Sample } from "../../shared/encoding/charsets.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import {
  askCharset,
  charsetChoice,
  isWrongCharset,
  lastAnswerAmong,
  revealSamples,
  samplesOf,
} from "../../shared/encoding/charsets.js";
import { RULES } from "../../shared/game/words.js";
import { me, requestInSession } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { explain, t } from "../../shared/texts/texts.js";
import { emptyTree } from "../../shared/tree/tree.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { ago, pager } from "../../shared/widgets/cards.js";
import { askFirst } from "../../shared/widgets/forms.js";
import { toast } from "../../shared/widgets/notices.js";
import { Remote } from "../../shared/widgets/remote.js";
import {
  button,
  dialog,
  dialogById,
  fieldOf,
  openDialog,
  select,
  waiting,
} from "../../shared/widgets/widgets.js";
import { allDrafts, discardDraft, openDraft, slotOf } from "./drafts.js";
import { openRecord, SIZES, sheetOf } from "./loading.js";

/** @typedef {{id: string, name: string, updatedAt: string}} Listed */

let listPage = 1;
let opening = false;
/** @type {ReturnType<typeof allDrafts>} */
let drafts = [];
/** @type {Remote<{studies: Listed[], page: number, more: boolean}>} */
const studies = new Remote(async () =>
  me().id
    ? requestInSession("GET", `/studies?page=${listPage}`)
    : { studies: [], page: listPage, more: false },
);

/**
 * For a sheet that needed a charset. It has samples while that is only the last file's.
 * @type {WeakMap<Sheet, {file: File, charset: Charset, assumed?: Sample[]}>}
 */
const readings = new WeakMap();

/**
 * @param {AnalysisPage} page
 * @param {File | string | undefined} source
 * @param {Charset | "ask"} [picked] the file's charset, or that the visitor wants to pick it
 */
export async function open(page, source, picked) {
  if (!source || opening) return;
  opening = true;
  redraw();
  try {
    const sheet = await (source instanceof File ? openFile(source, picked) : openRecord(source));
    if (sheet) page.editor.replace(sheet);
    revealSamples();
  } catch (error) {
    const fault = faultOf(error);
    toast(
      fault.line
        ? t("open.unreadable", { line: fault.line, cause: fault.detail ?? "" })
        : explain(fault),
    );
  }
  opening = false;
  redraw();
}

/**
 * Opens a file as it says it is, or else in the charset that was picked last, or else asks.
 * @type {(file: File, picked?: Charset | "ask") => Promise<Sheet | null>}
 */
async function openFile(file, picked) {
  const plain = picked !== "ask" && (await openIn(file, picked));
  if (plain) return plain;
  const samples = await samplesOf(file);
  const last = !picked && lastAnswerAmong(samples);
  // In another file's charset, a file can also fail by losing a bracket.
  const assumed = last && (await openIn(file, last, samples).catch(nullIfUnread));
  if (assumed) return assumed;
  for (let question = t("encoding.ask"); ; question = t("encoding.again")) {
    const charset = await askCharset(question, samples);
    const sheet = charset && (await openIn(file, charset));
    if (sheet || !charset) return sheet;
  }
}

/** @param {unknown} error */
const nullIfUnread = (error) => (faultOf(error).line ? null : Promise.reject(error));

/** @type {(file: File, charset?: Charset, assumed?: Sample[]) => Promise<Sheet | null>} null if it does not decode */
async function openIn(file, charset, assumed) {
  try {
    const sheet = await openRecord(file, charset);
    if (charset) readings.set(sheet, { file, charset, assumed });
    return sheet;
  } catch (error) {
    if (isWrongCharset(faultOf(error))) return null;
    throw error;
  }
}

/**
 * A line of a file that was read in the last file's charset, and its other readings.
 * @param {AnalysisPage} page
 */
export function assumedCharset(page) {
  const reading = readings.get(page.editor.sheet);
  if (!reading?.assumed) return nothing;
  /** @param {Charset} charset */
  const pick = (charset) => {
    if (charset !== reading.charset) return void open(page, reading.file, charset);
    reading.assumed = undefined;
    redraw();
  };
  return html`<div class="card">${charsetChoice(t("encoding.assumed"), reading.assumed, pick, reading.charset)}</div>`;
}

/** @param {AnalysisPage} page */
function readingNote(page) {
  const reading = readings.get(page.editor.sheet);
  if (!reading) return nothing;
  const { file, charset } = reading;
  return html`<p class="hint">${t("encoding.used", { file: file.name, charset: t(`charset.${charset}`) })}</p>
    ${button(t("encoding.change"), () => void open(page, file, "ask"))}`;
}

/** @param {AnalysisPage} page */
export function libraryPanel(page) {
  const { editor, rule, size } = page;
  /** @param {number} side */
  const startAfresh = (side) => editor.replace(sheetOf(emptyTree(rule, side)));
  /** @param {Event} event */
  const pick = (event) => {
    open(page, fieldOf(event).files?.[0]);
    fieldOf(event).value = "";
  };
  const list = () => {
    page.keep();
    drafts = allDrafts().filter(({ slot }) => slot !== slotOf(editor.sheet));
    turnTo(1);
    afterDraw(() => openDialog("studies"));
  };
  return html`<section class="card stack" aria-label=${t("open")}>
    <div class="row">
      ${select({ label: t("setup.rule"), options: RULES, value: rule, text: (each) => t(`rule.${each}`), onChange: (each) => editor.set({ RU: [each] }, editor.sheet.root) })}
      ${select({ label: t("open.size"), options: SIZES, value: size, text: (side) => `${side}×${side}`, onChange: startAfresh })}
    </div>
    <div class="row">
      ${button(t("open.new"), () => startAfresh(size))}
      <label class="button">${t("open.file")}<input type="file" class="unseen" @change=${pick} /></label>
      ${button(t("studies"), list)}
    </div>
    ${opening ? waiting(t("loading")) : nothing}${readingNote(page)}
    ${dialog("studies", t("studies"), html`${studies.view((listed) => savedList(listed, page))}${draftList(page)}`)}
  </section>`;
}

/** @param {number} number */
function turnTo(number) {
  listPage = number;
  return studies.replace();
}

/** @type {(listed: NonNullable<typeof studies.value>, page: AnalysisPage) => unknown} */
function savedList(listed, page) {
  /** @param {Listed} study */
  const row = ({ id, name, updatedAt }) => {
    const act = () =>
      requestInSession("DELETE", `/studies/${id}`)
        // A study that is gone already is as good as deleted.
        .catch((error) => (faultOf(error).code === "not-found" ? null : Promise.reject(error)))
        .then(() => page.studyDeleted(id))
        .then(() => studies.load());
    return html`<li>
      <span><a href="/analysis?study=${id}"><bdi>${name}</bdi></a> <small class="hint">${ago(updatedAt)}</small></span>
      ${askFirst({ id, label: t("studies.delete"), text: t("studies.delete.sure", { name }), act })}
    </li>`;
  };
  if (!listed.studies.length && listed.page === 1)
    return html`<p class="empty">${t("studies.none")}</p>`;
  return html`<ul class="rows">${listed.studies.map(row)}</ul>${pager(listed, turnTo)}`;
}

/** @param {AnalysisPage} page */
function draftList({ editor }) {
  /** @param {(typeof drafts)[number]} draft */
  const row = ({ slot, name, at }) => {
    const title = name || t("study.untitled");
    const resume = () => {
      /** @type {Sheet | null} */
      const sheet = openDraft(slot);
      if (sheet) editor.replace(sheet);
      dialogById("studies").close();
    };
    const act = async () => {
      discardDraft(slot);
      drafts = drafts.filter((draft) => draft.slot !== slot);
    };
    return html`<li>
      <span><bdi>${title}</bdi> <small class="hint">${ago(new Date(at).toISOString())}</small></span>
      ${button(t("open"), resume)}
      ${askFirst({ id: slot, label: t("studies.delete"), text: t("studies.delete.sure", { name: title }), act })}
    </li>`;
  };
  return drafts.length
    ? html`<h3>${t("studies.drafts")}</h3><ul class="rows">${drafts.map(row)}</ul>`
    : nothing;
}
