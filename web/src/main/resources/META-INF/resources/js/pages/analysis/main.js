// The page at /analysis.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { AnalysisPage } from "./analysis-page.js" */
import { confirmation, routeKey } from "../../shared/board/entry.js";
import { pointName } from "../../shared/board/notation.js";
import { showPage } from "../../shared/frame/frame.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button } from "../../shared/widgets/widgets.js";
import { commentPanel, studyHeading } from "./comment.js";
import { enginePanel } from "./engine-panel.js";
import { choice } from "./explorer/explorer.js";
import { explorerPanel } from "./explorer/panel.js";
import { assumedCharset, libraryPanel, open } from "./library.js";
import { openAddress } from "./loading.js";
import { practicePanel } from "./practice/panel.js";
import { practiceView } from "./practice/view.js";
import { draftNotice, save, savingPanel } from "./saving.js";
import { removeMove, treePanel, treeStepper } from "./tree-panel.js";

/**
 * The cards beside the board, from the top. A new panel is one more function in this list.
 * @type {((page: AnalysisPage, position: Position) => unknown)[]}
 */
const PANELS = [
  draftNotice,
  assumedCharset,
  commentPanel,
  // On a phone only the first is in sight with the board.
  ...(choice.value.on ? [explorerPanel, enginePanel] : [enginePanel, explorerPanel]),
  treePanel,
  practicePanel,
  savingPanel,
  libraryPanel,
];

const opened = new Remote(openAddress);

const title = () => opened.value?.editor.sheet.name || t("analysis");

function main() {
  const page = opened.value;
  if (!page) {
    const afresh = opened.fault && html`<a class="button" href="/analysis">${t("open.new")}</a>`;
    return html`<main class="dead-end"><h1>${title()}</h1>${opened.view(() => nothing)}${afresh}</main>`;
  }
  if (page.practice) return practiceView(page.practice, () => page.stopPractice());
  const { board, position } = page;
  const { sheet } = page.editor;
  return html`<main class="study ${sheet.linked ? "linked" : ""}">
    ${sheet.linked ? studyHeading(sheet) : html`<h1 class="unseen">${title()}</h1>`}
    <div class="desk">
      <div class="stage">${board.view(position, false)}</div>
      ${board.held ? confirm(page, position) : treeStepper(page)}
      ${board.note ? html`<p class="hint warning">${board.note}</p>` : nothing}
    </div>
    <div class="side">${PANELS.map((panel) => panel(page, position))}</div>
  </main>`;
}

/** @type {(page: AnalysisPage, position: Position) => unknown} */
function confirm({ board, tool, size }, position) {
  const point = board.held;
  if (tool === "play" || !point) return confirmation(board, position);
  return html`<div class="row confirmation">
    ${button(t("tool.confirm", { point: pointName(point, size) }), () => board.place(point), { kind: "primary" })}
    ${button(t("cancel"), () => board.aimAt(null))}
  </div>`;
}

/**
 * What a key does, if anything.
 * @type {(page: AnalysisPage, event: KeyboardEvent) => (() => unknown) | undefined}
 */
function commandFor(page, event) {
  const { editor } = page;
  const { node } = editor;
  const siblings = node.parent?.children ?? [];
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey) {
    if (event.code === "KeyS") return () => save(page);
    // A field that has text has its own undo.
    if (
      target.closest("dialog") ||
      target.matches("textarea, input:not(:placeholder-shown)[placeholder]")
    )
      return;
    if (event.code === "KeyZ") return () => (event.shiftKey ? editor.redo() : editor.undo());
    return event.code === "KeyY" ? () => editor.redo() : undefined;
  }
  if (!isShortcut(event) || event.shiftKey) return;
  return {
    ArrowLeft: () => page.stepTo(node.parent),
    ArrowRight: () => page.stepTo(editor.after(node)),
    ArrowUp: () => page.stepTo(siblings[siblings.indexOf(node) - 1]),
    ArrowDown: () => page.stepTo(siblings[siblings.indexOf(node) + 1]),
    Home: () => page.stepTo(editor.sheet.root),
    End: () => page.stepTo(editor.line.at(-1)),
    Delete: page.reading ? undefined : () => removeMove(page),
  }[event.key];
}

addEventListener("keydown", (event) => {
  if (!opened.value) return;
  const { practice } = opened.value;
  if (practice) return void (isShortcut(event) && routeKey(practice.board, event));
  const command = commandFor(opened.value, event);
  if (command) {
    event.preventDefault();
    command();
  } else if (isShortcut(event)) routeKey(opened.value.board, event);
});

for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop" && opened.value && !opened.value.practice)
      open(opened.value, event.dataTransfer.files[0]);
  });
}

addEventListener("paste", (event) => {
  if (
    !opened.value ||
    opened.value.practice ||
    /** @type {Element} */ (event.target).closest("input, textarea, dialog")
  )
    return;
  open(
    opened.value,
    event.clipboardData?.getData("text/plain").trim() || event.clipboardData?.files[0],
  );
});

await loadTexts();
opened.load();
showPage({ title, main });
