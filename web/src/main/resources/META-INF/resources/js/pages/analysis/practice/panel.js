// Starting a drill, and for a study's owner, setting it as an exercise and seeing who has finished.
/** @import { Color, Player } from "../../../shared/net/types.js" */
/** @import { AnalysisPage } from "../analysis-page.js" */
/** @import { Exercise, Sheet } from "../tree-editor.js" */
/** @import { Task } from "./drill.js" */
import { COLORS } from "../../../shared/game/words.js";
import { requestAsMe, requestInSession } from "../../../shared/identity/identity.js";
import { playerName } from "../../../shared/players/players.js";
import { t } from "../../../shared/texts/texts.js";
import { atPly } from "../../../shared/tree/places.js";
import { moveOf, positionAt } from "../../../shared/tree/tree.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { afterDraw, redraw } from "../../../shared/view/screen.js";
import { ago, pager } from "../../../shared/widgets/cards.js";
import { askFirst } from "../../../shared/widgets/forms.js";
import { complain } from "../../../shared/widgets/notices.js";
import { Remote } from "../../../shared/widgets/remote.js";
import { button, checkbox, dialog, openDialog, segments } from "../../../shared/widgets/widgets.js";
import { hasMoreNodes } from "../outline.js";
import { isMine, save } from "../saving.js";
import { asksAnything } from "./drill.js";
import { exerciseOf } from "./practice.js";

/** A smaller tree is a lesson, whose side lines are mostly mistakes. A larger one is a library. */
const LARGEST_LESSON = 100;

/** @type {WeakMap<Sheet, {color?: Color, strict?: boolean}>} */
const picks = new WeakMap();

let finishersPath = "";
/** @type {Remote<{finishers: {player: Player, mistakes: number, finishedAt: string}[], page: number, more: boolean}>} */
const finishers = new Remote(() => requestInSession("GET", finishersPath));

/** @param {AnalysisPage} page */
export function practicePanel(page) {
  const { sheet, node } = page.editor;
  if (!sheet.root.children.length) return nothing;
  const { color = page.turn, strict = !hasMoreNodes(sheet.root, LARGEST_LESSON) } =
    picks.get(sheet) ?? {};
  /** @param {{color?: Color, strict?: boolean}} changes */
  const pick = (changes) => {
    picks.set(sheet, { ...picks.get(sheet), ...changes });
    redraw();
  };
  const start = asksAnything(node, { color, strict }) ? node : sheet.root;
  const task = { start, color, strict };
  const drill = button(
    t(start.parent ? "practice.from-here" : "practice.from-start"),
    () => page.practise(task, "drill"),
    { disabled: !asksAnything(start, task) },
  );
  return html`<section class="practice card stack" aria-label=${t("practice")}>
    <div class="row">
      ${segments({ label: t("practice.color"), options: COLORS, value: color, text: (each) => t(`color.${each}`), onChange: (each) => pick({ color: each }) })}
      ${drill}
    </div>
    ${checkbox(t("practice.strict"), strict, (on) => pick({ strict: on }))}
    ${sheet.study && !isMine(sheet) ? nothing : sheet.study?.exercise ? exerciseView(page, sheet.study.exercise) : offer(page, { ...task, start: node })}
  </section>`;
}

/** @type {(page: AnalysisPage, task: Task) => unknown} */
function offer(page, { start, color }) {
  const { sheet } = page.editor;
  const ply = positionAt(start).plies;
  const fit =
    (!start.parent || atPly(sheet.root, ply) === start) &&
    asksAnything(start, { color, strict: true });
  const set = async () => {
    if (sheet.unsaved || !sheet.study) await save(page);
    if (!sheet.study || sheet.unsaved) return;
    const path = `/studies/${sheet.study.id}/exercise`;
    sheet.study.exercise = await requestAsMe("PUT", path, { body: { color, ply } });
    redraw();
  };
  return html`${button(t("exercise.set"), () => set().catch(complain), { disabled: !fit })}
    <p class="hint">${fit ? t("exercise.set.about", { color: t(`color.${color}`) }) : t("exercise.set.unfit")}</p>`;
}

/** @type {(page: AnalysisPage, exercise: Exercise) => unknown} */
function exerciseView(page, { color, ply }) {
  const { sheet } = page.editor;
  const path = `/studies/${sheet.study?.id}/exercise`;
  const task = exerciseOf(sheet);
  /** @param {number} number */
  const turnTo = (number) => {
    finishersPath = `${path}/finishers?page=${number}`;
    return finishers.replace();
  };
  const list = () => {
    turnTo(1);
    afterDraw(() => openDialog("finishers"));
  };
  const act = async () => {
    await requestInSession("DELETE", path);
    if (sheet.study) sheet.study.exercise = null;
  };
  const about = t("exercise.about", { color: t(`color.${color}`), ply: ply + 1 });
  return html`<p class="hint ${task ? "" : "warning"}">${task ? about : t("exercise.empty")}</p>
    ${alsoRight(page, color)}
    <div class="row">
      ${button(t("exercise.try"), () => task && page.practise(task, "trial"), { disabled: !task })}
      ${button(t("exercise.finishers"), list)}
      ${askFirst({ id: "exercise", label: t("exercise.end"), text: t("exercise.end.sure"), act })}
    </div>
    ${dialog("finishers", t("exercise.finishers"), html`${finishers.view((listed) => finisherList(listed, turnTo))}`)}`;
}

/** @type {(page: AnalysisPage, color: Color) => unknown} */
function alsoRight({ editor }, color) {
  const { node } = editor;
  if (moveOf(node)?.color !== color || node.parent?.children[0] === node) return nothing;
  return checkbox(t("exercise.also-right"), !!node.props.TE, (on) =>
    editor.set(on ? { TE: ["1"], BM: [] } : { TE: [] }),
  );
}

/** @type {(listed: NonNullable<typeof finishers.value>, turnTo: (page: number) => unknown) => unknown} */
function finisherList(listed, turnTo) {
  const rows = listed.finishers.map(
    ({ player, mistakes, finishedAt }) => html`<li>
      <span>${playerName(player)} <small class="hint">${ago(finishedAt)}</small></span>
      <small>${t("exercise.mistakes", { mistakes })}</small>
    </li>`,
  );
  return rows.length || listed.page > 1
    ? html`<ul class="rows">${rows}</ul>${pager(listed, turnTo)}`
    : html`<p class="empty">${t("exercise.finishers.none")}</p>`;
}
