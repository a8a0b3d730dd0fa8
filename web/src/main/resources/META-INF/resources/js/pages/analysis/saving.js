// Saving the tree as a study.
/** @import { Fault } from "../../shared/net/types.js" */
/** @import { Sheet } from "./tree-editor.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */

import { nameOf } from "../../shared/game/words.js";
import { me, requestAsMe } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { explain, t } from "../../shared/texts/texts.js";
import { writeSgf } from "../../shared/tree/sgf.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { ago } from "../../shared/widgets/cards.js";
import { announce } from "../../shared/widgets/notices.js";
import { button, fieldOf, onSubmit, question } from "../../shared/widgets/widgets.js";
import { allDrafts, openDraft, randomKey } from "./drafts.js";
import { MAX_NAME } from "./loading.js";
import { subjectOf } from "./sharing.js";

/** @type {WeakMap<Sheet, Fault>} why a sheet's last save failed */
const faults = new WeakMap();

/** @type {WeakMap<Sheet, {slot: string, at: number} | null>} a study's draft from another visit */
const waiting = new WeakMap();

/** @param {Sheet} sheet */
export const isMine = ({ study }) => study?.owner.id === me().id;

/** @param {AnalysisPage} page */
export async function save(page) {
  const { sheet, edition } = page.editor;
  const { study, key } = sheet;
  const name = sheet.name.trim() || t("study.untitled");
  const update = study && isMine(sheet);
  const query = new URLSearchParams({
    name,
    tree: "none",
    ...(update ? { version: `${study.version}` } : { key }),
  });
  const path = update ? `/studies/${study.id}?${query}` : `/studies?${query}`;
  faults.delete(sheet);
  try {
    const body = new Blob([writeSgf(sheet.root)]);
    const { id, version, owner, exercise } = await requestAsMe(update ? "PUT" : "POST", path, {
      body,
    });
    const unsaved = page.editor.edition !== edition;
    Object.assign(sheet, {
      study: { id, version, owner, exercise },
      name: sheet.name || name,
      unsaved,
    });
    page.readOnly = null;
    announce(t("saved"));
  } catch (error) {
    const fault = faultOf(error);
    if (update && fault.code === "not-found") page.studyDeleted(study.id);
    else faults.set(sheet, fault);
  }
  page.keep();
}

/** @param {AnalysisPage} page */
function saveAsNew(page) {
  const { sheet } = page.editor;
  Object.assign(sheet, { study: null, key: randomKey() });
  page.editor.rename(t("study.copy", { name: sheet.name }).slice(0, MAX_NAME));
  return save(page);
}

/** @param {AnalysisPage} page */
export function savingPanel(page) {
  const { editor } = page;
  const { sheet } = editor;
  const { study } = sheet;
  return html`<section class="saving card stack" aria-label=${t("study")}>
    <form class="inline" @submit=${onSubmit(() => save(page))}>
      <label class="field"><span>${t("study.name")}</span>
        <input maxlength=${MAX_NAME} autocomplete="off" placeholder=${t("study.untitled")} .value=${sheet.name}
          @input=${(/** @type {Event} */ event) => editor.rename(fieldOf(event).value)} />
      </label>
      <button class="primary">${t(study && !isMine(sheet) ? "study.save-copy" : "save")}</button>
    </form>
    <p class="hint">${stateText(page)}</p>
    <div class="failure" role="alert">${failure(page)}</div>
    ${shareBoardButton(() => subjectOf(page))}
  </section>`;
}

/** @param {AnalysisPage} page */
function stateText({ editor: { sheet }, atRisk }) {
  const { study, unsaved } = sheet;
  if (study && !isMine(sheet)) return t("study.theirs", { name: nameOf(study.owner) });
  if (unsaved) return t(atRisk.has(sheet) ? "study.unkept" : "study.unsaved");
  return t(study ? "study.saved" : "study.about");
}

/** @param {AnalysisPage} page */
function failure(page) {
  const { sheet } = page.editor;
  const fault = faults.get(sheet);
  const asNew = button(t("study.save-new"), () => saveAsNew(page), { kind: "primary" });
  if (fault?.code === "stale-version") {
    const other = `/analysis?study=${sheet.study?.id}`;
    const link = html`<a class="button" href=${other} target="_blank">${t("study.see-other")}</a>`;
    return question(explain(fault), asNew, sheet.study ? link : nothing);
  }
  if (fault) return question(explain(fault));
  return sheet.deleted && !sheet.study ? question(t("study.gone")) : nothing;
}

/**
 * What the visitor must know of unsaved work before they go on.
 * @param {AnalysisPage} page
 */
export function draftNotice(page) {
  const { editor, atRisk } = page;
  if (atRisk.size) {
    const text = t(atRisk.has(editor.sheet) ? "study.no-room" : "study.no-room.earlier");
    return html`<div class="failure" role="alert">${question(text)}</div>`;
  }
  const draft = waitingDraft(editor.sheet);
  if (!draft) return nothing;
  const dismiss = () => {
    waiting.set(editor.sheet, null);
    redraw();
  };
  const resume = () => {
    const sheet = openDraft(draft.slot);
    dismiss();
    if (!sheet) return;
    waiting.set(sheet, null);
    editor.replace(Object.assign(sheet, { linked: editor.sheet.linked }));
  };
  return html`<div role="status">${question(
    t("study.draft", { when: ago(new Date(draft.at).toISOString()) }),
    button(t("study.draft.open"), resume, { kind: "primary" }),
    button(t("study.draft.later"), dismiss),
  )}</div>`;
}

/** @param {Sheet} sheet */
function waitingDraft(sheet) {
  if (!waiting.has(sheet)) {
    const drafts = sheet.study && !sheet.unsaved ? allDrafts() : [];
    waiting.set(sheet, drafts.find(({ study }) => study === sheet.study?.id) ?? null);
  }
  return waiting.get(sheet);
}
