// What is said of the position on show, and the heading of a study.
/** @import { AnalysisPage } from "./analysis-page.js" */
/** @import { Sheet } from "./tree-editor.js" */
import { playerName } from "../../shared/players/players.js";
import { t } from "../../shared/texts/texts.js";
import { commentOf } from "../../shared/tree/places.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw } from "../../shared/view/screen.js";
import { fieldOf } from "../../shared/widgets/widgets.js";

const MAX_COMMENT = 10_000;

/** @type {unknown} the node whose comment was last put back to its first line */
let scrolled;

/** @param {Sheet} sheet */
export const studyHeading = ({ name, study }) =>
  html`<div class="heading">
    <h1><bdi>${name || t("study.untitled")}</bdi></h1>
    <p class="hint author">${study ? html`${t("study.by")} ${playerName(study.owner)}` : nothing}</p>
  </div>`;

/**
 * A study has its comment right under the board. Elsewhere the box is among the tree's tools.
 * @param {AnalysisPage} page
 */
export function commentPanel(page) {
  const { sheet, node } = page.editor;
  if (!sheet.linked) return nothing;
  if (!page.reading)
    return html`<section class="card" aria-label=${t("study.comment")}>${commentBox(page)}</section>`;
  if (scrolled !== node) afterDraw(() => document.querySelector(".comment")?.scrollTo(0, 0));
  scrolled = node;
  const comment = commentOf(node);
  return html`<section class="comment card ${comment ? "" : "empty"}" dir="auto" tabindex="0"
    aria-label=${t("study.comment")}>${comment || t("study.comment.none")}</section>`;
}

/**
 * It grows with its text, which the style sheet lays out unseen behind it.
 * @param {AnalysisPage} page
 */
export function commentBox({ editor }) {
  const text = editor.node.props.C?.join("\n") ?? "";
  return html`<div class="growing" data-text=${text}>
    <textarea rows="2" maxlength=${MAX_COMMENT} aria-label=${t("tree.comment")} placeholder=${t("tree.comment")}
      .value=${text} @input=${(/** @type {Event} */ event) => editor.comment(fieldOf(event).value)}></textarea>
  </div>`;
}
