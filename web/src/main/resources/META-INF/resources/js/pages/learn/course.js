// All lessons, and how far the player has come.
/** @import { Lesson } from "../../shared/lessons/lessons.js" */

import { drawing, stonePaints } from "../../shared/board/drawing.js";
import { lessonText, thumbnail } from "../../shared/lessons/lessons.js";
import { progress } from "../../shared/progress/progress.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { icon } from "../../shared/widgets/icons.js";

/** @param {Lesson} lesson */
const isFinished = ({ id }) => progress().lessons.includes(id);

/**
 * The first unfinished lesson after this one, or else from the start.
 * @type {(course: Lesson[], last?: Lesson) => Lesson | undefined}
 */
export const nextLesson = (course, last) =>
  [...course.slice(last ? course.indexOf(last) : 0), ...course].find((each) => !isFinished(each));

/** @type {(label: string, count: number, isPassed: (index: number) => boolean) => unknown} */
export const steps = (label, count, isPassed) =>
  html`<div class="steps" role="img" aria-label=${label}>
    ${Array.from({ length: count }, (_, i) => html`<span class=${isPassed(i) ? "passed" : ""}></span>`)}
  </div>`;

/** @param {Lesson[]} course */
export function courseProgress(course) {
  const label = t("learn.done", { done: course.filter(isFinished).length, all: course.length });
  return html`${steps(label, course.length, (i) => isFinished(course[i]))}<p class="hint" aria-hidden="true">${label}</p>`;
}

/** @param {Lesson[]} course */
export function courseView(course) {
  const next = nextLesson(course);
  const start = t(course.some(isFinished) ? "learn.continue" : "learn.start");
  return html`<main class="page">
    <h1>${t("learn.title")}</h1>
    <section class="card course-head" aria-labelledby="next-lesson">
      <div class="stack">
        <h2 id="next-lesson">${next ? lessonText(next) : t("learn.course")}</h2>
        ${courseProgress(course)}
        <a class="button primary" href=${next ? `/learn/${next.id}` : "/play"}>${next ? start : t("learn.play")}</a>
      </div>
      <div class="board">${drawing(thumbnail(next ?? course[0]))}</div>
    </section>
    <ol class="tiles">${course.map(tile)}</ol>
    <a class="button" href="/rules">${t("learn.rules")}</a>
    ${stonePaints}
  </main>`;
}

/** @type {(lesson: Lesson, index: number) => unknown} */
const tile = (lesson, index) => html`<li><a class="card tile" href="/learn/${lesson.id}">
  <div class="board">${drawing(thumbnail(lesson))}</div>
  <div>
    <b>${index + 1}. ${lessonText(lesson)}</b>
    ${isFinished(lesson) ? html`<span class="finished">${icon("check")}${t("learn.finished")}</span>` : nothing}
  </div>
</a></li>`;
