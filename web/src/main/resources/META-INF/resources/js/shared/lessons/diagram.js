// A lesson's first board with its solution, in a dialog over the page that used the term.
/** @import { Stone } from "../net/types.js" */

import { drawing, stonePaints } from "../board/drawing.js";
import { opposite } from "../game/words.js";
import { t } from "../texts/texts.js";
import { html } from "../view/lit.js";
import { afterDraw, overlay } from "../view/screen.js";
import { dialog, openDialog } from "../widgets/widgets.js";
import { lessonText, lineOf, loadLessons, stonesOf } from "./lessons.js";

/** @param {string} id */
export async function open(id) {
  const lesson = (await loadLessons()).find((each) => each.id === id);
  if (!lesson) return;
  const [task] = lesson.boards;
  const line = lineOf(task);
  /** @type {Stone[]} */
  const solution = line.map((point, i) => ({
    ...point,
    color: i % 2 ? opposite(task.turn) : task.turn,
    label: `${i + 1}`,
  }));
  const size = task.rows.length;
  const crosses = task.motif === "forbidden-block" ? [{ ...line[line.length - 1], note: "" }] : [];
  const stones = [...stonesOf(task.rows), ...(crosses.length ? solution.slice(0, 1) : solution)];
  overlay.view = () =>
    dialog("term", lessonText(lesson), [
      html`<p>${lessonText(lesson, "about")}</p>`,
      html`<div class="board" role="img" aria-label=${t("lesson.diagram", { line: task.line })}>
        ${drawing({ rows: size, cols: size, stones, crosses })}${stonePaints}
      </div>`,
      html`<a class="button primary" href="/learn/${id}">${t("lesson.take")}</a>`,
    ]);
  afterDraw(() => openDialog("term"));
}
