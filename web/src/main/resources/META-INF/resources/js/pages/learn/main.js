// The pages at /learn, which lists the lessons, and /learn/ID.

import { routeKey } from "../../shared/board/entry.js";
import { deadEnd, showPage } from "../../shared/frame/frame.js";
import { lessonText, loadLessons } from "../../shared/lessons/lessons.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { courseView } from "./course.js";
import { LessonPage } from "./lesson-page.js";

const id = location.pathname.split("/")[2];

/** @type {LessonPage | undefined} */
let page;

const course = new Remote(async () => {
  const lessons = await loadLessons();
  const lesson = lessons.find((each) => each.id === id);
  page = lesson && new LessonPage(lesson, lessons);
  return lessons;
});

function main() {
  if (page) return page.view();
  if (!course.value)
    return html`<main class="dead-end"><h1>${t("learn")}</h1>${course.view(() => nothing)}</main>`;
  return id ? deadEnd(t("missing.page"), t("missing.page.text")) : courseView(course.value);
}

addEventListener("keydown", (event) => {
  if (page?.attempt && isShortcut(event)) routeKey(page.attempt.board, event);
});

course.load();
showPage({ title: () => (page ? lessonText(page.lesson) : t("learn")), main });
