// The line on show, the branches from here, and the tools that change them.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Node } from "./tree.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { typedMove } from "../../shared/board/entry.js";
import { pointName } from "../../shared/board/notation.js";
import { followCurrentMove } from "../../shared/replay/controls.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { toast } from "../../shared/widgets/notices.js";
import { button, chip, fieldOf, iconButton, segments } from "../../shared/widgets/widgets.js";
import { labelsOf } from "./board-marks.js";
import { anticlockwise, clockwise, mirrored } from "./symmetry.js";
import { allNodes, moveOf } from "./tree.js";

const MAX_LABEL = 4;
const MAX_COMMENT = 10_000;

/** @type {Node | undefined} */
let revealed;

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
  return html`<section class="tree card stack" aria-label=${t("review.moves")}>
    ${moveList(page)}${branches(page)}
    <textarea rows="2" maxlength=${MAX_COMMENT} aria-label=${t("tree.comment")} placeholder=${t("tree.comment")}
      .value=${node.props.C?.join("\n") ?? ""}
      @input=${(/** @type {Event} */ event) => editor.comment(fieldOf(event).value)}></textarea>
    ${labels.length ? html`<p class="hint labels">${t("tree.labels", { labels: labels.join(", ") })}</p>` : nothing}
    <div class="row tools">
      ${button(t("tree.undo"), () => editor.undo(), { disabled: !editor.canUndo })}
      ${button(t("tree.redo"), () => editor.redo(), { disabled: !editor.canRedo })}
      ${button(t("tree.promote"), () => editor.promote(), { disabled: !editor.branch })}
      ${button(t("tree.delete"), () => removeMove(page), { disabled: !node.parent })}
      ${button(t("tree.pass"), () => page.play(null))}
      ${button(t("tree.rotate"), () => editor.turn(clockwise, anticlockwise))}
      ${button(t("tree.mirror"), () => editor.turn(mirrored, mirrored))}
    </div>
    <div class="row pressing">${toolChoice(page)}${typedMove(page.board, position)}</div>
  </section>`;
}

/** @type {(node: Node, size: number) => unknown} */
function nodeName(node, size) {
  const move = moveOf(node);
  if (!move) return t("tree.no-move");
  return html`${chip(move.color)} ${move.point ? pointName(move.point, size) : t("review.pass")}`;
}

/**
 * Only one line is drawn, so a library is as quick as a game.
 * @param {AnalysisPage} page
 */
function moveList(page) {
  const { node: current, line } = page.editor;
  if (line.length === 1) return html`<p class="empty">${t("tree.empty")}</p>`;
  if (revealed !== current) afterDraw(followCurrentMove);
  revealed = current;
  let plies = 0;
  /** @type {(label: string, text: string) => unknown} */
  const sign = (label, text) =>
    html`<span class="hint" role="img" title=${label} aria-label=${label}>${text}</span>`;
  /** @param {Node} node */
  const entry = (node) => {
    const others = (node.parent?.children.length ?? 1) - 1;
    return html`<li><button type="button" aria-current=${node === current}
      tabindex=${node === (current.parent ? current : line[1]) ? 0 : -1} @click=${() => page.editor.goTo(node)}>
      <small>${moveOf(node) ? `${++plies}.` : ""}</small>${nodeName(node, page.size)}
      ${others ? sign(t("tree.others", { others }), `+${others}`) : nothing}
      ${node.props.C ? sign(t("tree.comment"), "✎") : nothing}
    </button></li>`;
  };
  return html`<ol class="move-list" aria-label=${t("review.moves")}>${line.slice(1).map(entry)}</ol>`;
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
