// The page at /check.
import { Board } from "../../shared/board/board.js";
import { routeKey } from "../../shared/board/entry.js";
import { showPage } from "../../shared/frame/frame.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { html } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { toast } from "../../shared/widgets/notices.js";
import { readAddress, writeAddress } from "./address.js";
import { boardPanel, recordPanel } from "./board-panel.js";
import { Checker } from "./checker.js";
import { textInput } from "./input.js";
import { inputPanel, openFiles } from "./input-panel.js";
import { restoreInputs } from "./stored-inputs.js";
import { verdictPanel } from "./verdict-panel.js";

/** @type {Checker} */
const checker = new Checker(() => writeAddress(checker));
const board = new Board((point) => checker.edit((editor) => editor.toggle(point)));
let fileHovers = false;

function main() {
  const { position } = checker;
  return html`<main class="check ${fileHovers ? "dropping" : ""}">
    ${inputPanel(checker)}
    ${boardPanel(checker, board, position)}
    <div class="results">${recordPanel(checker)}${verdictPanel(checker, checker.judged)}</div>
  </main>`;
}

for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    fileHovers = type === "dragover";
    if (type === "drop") openFiles(checker, event.dataTransfer.files);
    redraw();
  });
}

// A paste anywhere on the page is meant for the checker.
addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (/** @type {Element} */ (event.target).closest("input, textarea, dialog")) return;
  if (text?.trim()) checker.open([textInput(text)]);
  else openFiles(checker, event.clipboardData?.files);
});

addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  if (checker.game) checker.playback.onKey(event);
  else if (/** @type {Element} */ (event.target).matches(".board")) routeKey(board, event);
});

addEventListener("online", () => checker.retry());

// The verdict on a board in the address needs words as soon as it arrives.
await loadTexts();
const understood = (await restoreInputs(checker)) || readAddress(checker);
checker.forgetPast();
await showPage({ title: () => t("check.title"), main });
if (!understood) toast(t("check.bad-link"));
