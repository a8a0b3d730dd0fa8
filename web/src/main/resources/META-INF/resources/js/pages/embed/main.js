// The pages under /embed, for a frame on another site. They read no cookie and no storage, and can
// change nothing.
/** @import { Fault } from "../../shared/net/types.js" */
/** @import { Node } from "../../shared/tree/tree.js" */
/** @import { IconName } from "../../shared/widgets/icons.js" */
/** @import { Exhibit } from "./sources.js" */
import { drawing, stonePaints } from "../../shared/board/drawing.js";
import { findAt, pointName } from "../../shared/board/notation.js";
import { faultOf } from "../../shared/net/api.js";
import { explain, LANGUAGES, loadTexts, t } from "../../shared/texts/texts.js";
import { commentOf } from "../../shared/tree/places.js";
import { labelsOf, moveOf, pathTo, positionAt, sizeOf } from "../../shared/tree/tree.js";
import { html, nothing, render } from "../../shared/view/lit.js";
import { icon } from "../../shared/widgets/icons.js";
import { exhibitAt } from "./sources.js";

const address = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
const root = document.documentElement;
const spoken = [address.get("lang") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
const dark = matchMedia("(prefers-color-scheme: dark)");
root.lang = spoken.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";

function applyTheme() {
  root.dataset.theme = address.get("theme") ?? (dark.matches ? "dark" : "light");
}
applyTheme();
dark.addEventListener("change", applyTheme);

/** @type {Exhibit | null} */
let exhibit = null;
/** @type {Fault | null} */
let fault = null;

async function load() {
  fault = null;
  draw();
  try {
    exhibit = await exhibitAt(location.pathname, address, draw);
  } catch (error) {
    fault = faultOf(error);
  }
  draw();
}

function draw() {
  document.title = exhibit?.title ?? t("brand");
  render(exhibit ? exhibitView(exhibit) : emptyView(), document.body);
}

const emptyView = () =>
  html`<main class="nothing"><h1>${t("brand")}</h1>
    <p role="status">${fault ? explain(fault) : t("loading")}</p>
    ${fault ? html`<button type="button" @click=${load}>${t("retry")}</button>` : nothing}
  </main>`;

/** @param {Node | null | undefined} node */
function goTo(node) {
  if (!exhibit || !node) return;
  exhibit.node = node;
  draw();
  document.querySelector(".words")?.scrollTo(0, 0);
}

/** @param {Node} node */
function steps(node) {
  let last = node;
  while (last.children.length) last = last.children[0];
  return { Home: pathTo(node)[0], ArrowLeft: node.parent, ArrowRight: node.children[0], End: last };
}

/** @type {(node: Node, size: number) => string} */
function moveName(node, size) {
  const move = moveOf(node);
  if (!move) return t(node.parent ? "embed.no-move" : "review.start");
  const point = move.point ? pointName(move.point, size) : t("review.pass");
  return `${positionAt(node).plies}. ${t(`color.${move.color}`)} ${point}`;
}

/** @param {Exhibit} shown */
function exhibitView(shown) {
  const { node } = shown;
  const size = sizeOf(pathTo(node)[0]);
  const to = steps(node);
  /** @type {(name: IconName, label: string, target?: Node | null) => unknown} */
  const step = (name, label, target) =>
    html`<button type="button" aria-label=${label} title=${label} aria-disabled=${!target || target === node}
      @click=${() => goTo(target)}>${icon(name)}</button>`;
  /** @param {Node} child */
  const branch = (child) =>
    html`<button type="button" @click=${() => goTo(child)}>${moveName(child, size)}</button>`;
  return html`<main>
    <header>
      <div><h1>${shown.title}</h1><p>${shown.about}</p></div>
      <a href=${shown.link} target="_blank" rel="noopener">${shown.invitation ?? t("embed.open")}</a>
    </header>
    <div class="stage">
      <div class="board" role="img" aria-label=${t("board.label", { rows: size, cols: size })}>${drawing(positionOf(shown, size))}</div>
    </div>
    <div class="stepper">
      ${step("first", t("review.first"), to.Home)}${step("back", t("review.back"), to.ArrowLeft)}
      <span role="status">${moveName(node, size)}</span>
      ${step("forward", t("review.forward"), to.ArrowRight)}${step("last", t("review.last"), to.End)}
    </div>
    ${shown.hasComments ? html`<section class="words" tabindex="0" aria-label=${t("embed.comment")}><p dir="auto" aria-live="polite">${commentOf(node)}</p>${node.children.length > 1 ? node.children.map(branch) : nothing}</section>` : nothing}
    ${stonePaints}
  </main>`;
}

/** @type {(shown: Exhibit, size: number) => import("../../shared/board/drawing.js").Position} */
function positionOf(shown, size) {
  const { stones } = positionAt(shown.node);
  const labels = labelsOf(shown.node);
  const numbered = address.get("numbers") === "true";
  return {
    rows: size,
    cols: size,
    stones: stones.map((stone) => ({
      ...stone,
      label: findAt(labels, stone)?.text ?? (numbered ? stone.label : undefined),
    })),
    last: findAt(stones, moveOf(shown.node)?.point),
    signs: labels.filter((label) => !findAt(stones, label)),
    wins: shown.winsAt(shown.node),
  };
}

addEventListener("keydown", (event) => {
  if (!exhibit || event.altKey || event.ctrlKey || event.metaKey) return;
  const to = /** @type {Record<string, Node | null | undefined>} */ (steps(exhibit.node));
  if (!(event.key in to)) return;
  event.preventDefault();
  goTo(to[event.key]);
});

await loadTexts();
load();
