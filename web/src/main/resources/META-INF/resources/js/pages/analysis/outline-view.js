// The whole tree, with its variations and comments in line.
/** @import { Node } from "../../shared/tree/tree.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
/** @import { Row } from "./outline.js" */
import { pointName } from "../../shared/board/notation.js";
import { followCurrentMove } from "../../shared/replay/controls.js";
import { t } from "../../shared/texts/texts.js";
import { commentOf } from "../../shared/tree/places.js";
import { moveOf, pathTo } from "../../shared/tree/tree.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { chip } from "../../shared/widgets/widgets.js";
import { outline } from "./outline.js";

/** The comment's own box has the rest. */
const LONGEST_IN_LINE = 240;

/** @type {WeakMap<Node, boolean>} */
const opened = new WeakMap();
/** @type {Node | undefined} */
let revealed;

/** @type {(node: Node, size: number) => unknown} */
export function nodeName(node, size) {
  const move = moveOf(node);
  if (!move) return t(node.parent ? "tree.no-move" : "tree.start");
  return html`${chip(move.color)} ${move.point ? pointName(move.point, size) : t("review.pass")}`;
}

/**
 * Only the current move is a tab stop. The arrow keys reach the others, and open what is folded.
 * @param {AnalysisPage} page
 */
export function outlineView(page) {
  const { node: current, sheet } = page.editor;
  if (!sheet.root.children.length) return html`<p class="empty">${t("tree.empty")}</p>`;
  if (revealed !== current) afterDraw(followCurrentMove);
  revealed = current;
  const { size } = page;
  /** @param {Row["moves"][number]} move */
  const entry = ({ node, ply }) =>
    html`<button type="button" aria-current=${node === current} tabindex=${node === current ? 0 : -1}
      @click=${() => page.stepTo(node)}><small>${moveOf(node) ? `${ply}.` : ""}</small>${nodeName(node, size)}</button>${remark(node)}`;
  /** @param {Row} row */
  const line = (row) =>
    html`<li class=${row.depth ? "variation" : ""} .style=${`--depth: ${row.depth}`}>${foldButton(page, row)}${row.moves.map(entry)}</li>`;
  return html`<ol class="move-list outline" aria-label=${t("review.moves")}>${outline(current, opened).map(line)}</ol>`;
}

/** @param {Node} node */
function remark(node) {
  const text = commentOf(node);
  if (!text) return nothing;
  const start = [...text.slice(0, 2 * LONGEST_IN_LINE)].slice(0, LONGEST_IN_LINE).join("");
  return html` <bdi class="said">${start}${start.length < text.length ? "…" : ""}</bdi> `;
}

/** @type {(page: AnalysisPage, row: Row) => unknown} */
function foldButton(page, { fold, moves: [{ node }] }) {
  if (!fold) return nothing;
  const open = fold === "open";
  const toggle = () => {
    opened.set(node, !open);
    if (open && pathTo(page.editor.node).includes(node)) page.stepTo(node.parent);
    redraw();
  };
  return html`<button type="button" class="fold" tabindex="-1" aria-expanded=${open}
    aria-label=${t("tree.variation")} @click=${toggle}>${open ? "−" : "+"}</button>`;
}
