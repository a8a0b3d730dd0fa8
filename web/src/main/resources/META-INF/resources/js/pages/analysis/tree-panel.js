// The tree, the branches from here, and the tools that change them.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { typedMove } from "../../shared/board/entry.js";
import { pointName } from "../../shared/board/notation.js";
import { t } from "../../shared/texts/texts.js";
import { allNodes, labelsOf } from "../../shared/tree/tree.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { toast } from "../../shared/widgets/notices.js";
import { button, fieldOf, iconButton, segments } from "../../shared/widgets/widgets.js";
import { commentBox } from "./comment.js";
import { nodeName, outlineView } from "./outline-view.js";
import { anticlockwise, clockwise, mirrored } from "./symmetry.js";

const MAX_LABEL = 4;

/** @param {AnalysisPage} page */
export function treeStepper(page) {
  const { editor } = page;
  const { node, line } = editor;
  const atEnd = !node.children.length;
  return html`<div class="stepper">
    ${iconButton("first", t("review.first"), () => page.stepTo(line[0]), !node.parent)}
    ${iconButton("back", t("review.back"), () => page.stepTo(node.parent), !node.parent)}
    <span>${page.description}</span>
    ${iconButton("forward", t("review.forward"), () => page.stepTo(editor.after(node)), atEnd)}
    ${iconButton("last", t("review.last"), () => page.stepTo(line.at(-1)), atEnd)}
  </div>`;
}

/** @param {AnalysisPage} page */
export function removeMove({ editor }) {
  if (!editor.node.parent) return;
  const moves = allNodes(editor.node).length;
  editor.remove();
  toast(t("tree.deleted", { moves }));
}

/** @type {(page: AnalysisPage, position: Position) => unknown} */
export function treePanel(page, position) {
  const { editor } = page;
  const { node } = editor;
  const labels = labelsOf(node).map((sign) => `${pointName(sign, page.size)}: ${sign.text}`);
  const edit = () => {
    page.readOnly = null;
    redraw();
  };
  return html`<section class="tree card stack" aria-label=${t("review.moves")}>
    ${outlineView(page)}${branches(page)}${editor.sheet.linked ? nothing : commentBox(page)}
    ${labels.length ? html`<p class="hint labels">${t("tree.labels", { labels: labels.join(", ") })}</p>` : nothing}
    ${page.reading ? nothing : tools(page)}
    <div class="row pressing">${page.reading ? button(t("study.edit"), edit) : toolChoice(page)}${typedMove(page.board, position)}</div>
  </section>`;
}

/** @param {AnalysisPage} page */
function tools(page) {
  const { editor } = page;
  return html`<div class="row tools">
    ${button(t("tree.undo"), () => editor.undo(), { disabled: !editor.canUndo })}
    ${button(t("tree.redo"), () => editor.redo(), { disabled: !editor.canRedo })}
    ${button(t("tree.promote"), () => editor.promote(), { disabled: !editor.branch })}
    ${button(t("tree.delete"), () => removeMove(page), { disabled: !editor.node.parent })}
    ${button(t("tree.pass"), () => page.play(null))}
    ${button(t("tree.rotate"), () => editor.turn(clockwise, anticlockwise))}
    ${button(t("tree.mirror"), () => editor.turn(mirrored, mirrored))}
  </div>`;
}

/**
 * The moves that branch from here, or else the alternatives to the move on show.
 * @param {AnalysisPage} page
 */
function branches(page) {
  const { node } = page.editor;
  const ahead = node.children.length > 1;
  const choices = ahead ? node.children : (node.parent?.children ?? []);
  if (choices.length < 2) return nothing;
  /** @param {Node} choice */
  const item = (choice) =>
    html`<button type="button" aria-current=${choice === node} @click=${() => page.stepTo(choice)}>${nodeName(choice, page.size)}</button>`;
  const label = t(ahead ? "tree.branches" : "tree.alternatives");
  return html`<div class="branches" role="group" aria-label=${label}>
    <span class="hint">${label}</span>${choices.map(item)}
  </div>`;
}

/** @param {AnalysisPage} page */
function toolChoice(page) {
  /** @param {Partial<AnalysisPage>} changes */
  const set = (changes) => {
    Object.assign(page, changes);
    redraw();
  };
  const text = html`<input class="label-text" maxlength=${MAX_LABEL} aria-label=${t("tool.text")} placeholder="A, B…"
    .value=${page.labelText} @input=${(/** @type {Event} */ event) => set({ labelText: fieldOf(event).value })} />`;
  return html`${segments({
    label: t("tool"),
    options: /** @type {const} */ (["play", "label"]),
    value: page.tool,
    text: (tool) => t(`tool.${tool}`),
    onChange: (tool) => set({ tool }),
  })}${page.tool === "label" ? text : nothing}`;
}
