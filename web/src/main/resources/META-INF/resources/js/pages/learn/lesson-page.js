// One lesson, a board at a time.
/** @import { Lesson } from "../../shared/lessons/lessons.js" */

import { confirmation, typedMove } from "../../shared/board/entry.js";
import { pointName } from "../../shared/board/notation.js";
import { lessonText } from "../../shared/lessons/lessons.js";
import { withTerm } from "../../shared/lessons/terms.js";
import { finishLesson } from "../../shared/progress/progress.js";
import { sound } from "../../shared/settings/sounds.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn } from "../../shared/view/screen.js";
import { icon } from "../../shared/widgets/icons.js";
import { button, chip, question } from "../../shared/widgets/widgets.js";
import { Attempt } from "./attempt.js";
import { courseProgress, nextLesson, steps } from "./course.js";

export class LessonPage {
  /** @type {Attempt | null} null once the last board is passed */
  attempt = null;
  #index = 0;

  /** @param {Lesson} lesson @param {Lesson[]} course */
  constructor(lesson, course) {
    this.lesson = lesson;
    this.course = course;
    this.#open(Math.min(history.state?.board ?? 0, lesson.boards.length - 1));
  }

  view() {
    const { attempt, lesson } = this;
    if (!attempt) return this.#completion();
    const { board, position, state, answer, fault } = attempt;
    const boards = lesson.boards.length;
    const place = t("learn.board", { board: this.#index + 1, boards });
    return html`<main class="lesson">
      <div class="lesson-head">
        <h1>${chip(attempt.task.turn)} ${lessonText(lesson)}</h1>
        ${steps(place, boards, (i) => i < this.#index + (state === "right" ? 1 : 0))}
        <p class="task ${state}" role="status">${withTerm(this.#sentence(attempt), answer?.motif)}</p>
      </div>
      <div class="stage">${board.view(position, true)}</div>
      <div class="stack">
        ${board.held ? confirmation(board, position) : html`<div class="row">${this.#actions(attempt)}</div>`}
        <div class="failure" role="alert">${fault ? question(explain(fault)) : nothing}</div>
        ${attempt.isQuestion ? nothing : typedMove(board, position)}
        <p class="card">${lessonText(lesson, "about")}</p>
      </div>
    </main>`;
  }

  /** @param {Attempt} attempt */
  #sentence({ board, answer, hinted, situation, state }) {
    if (hinted) return t("learn.hinted", { point: pointName(hinted, situation.size) });
    const note = state === "open" ? board.note : undefined;
    return note ?? answer?.text() ?? lessonText(this.lesson, this.#index + 1);
  }

  /** @param {Attempt} attempt */
  #actions(attempt) {
    const { state, task, busy, played } = attempt;
    const restart = () => this.#open(this.#index);
    const last = this.#index === this.lesson.boards.length - 1;
    if (state === "wrong") return button(t("retry"), restart, { kind: "primary" });
    if (state === "right")
      return button(
        t(last ? "learn.finish" : "learn.next.board"),
        () => this.#open(this.#index + 1),
        { kind: "primary" },
      );
    /** @type {(label: string, choice: Parameters<Attempt["choose"]>[0]) => unknown} */
    const option = (label, choice) =>
      button(label, () => void attempt.choose(choice), { disabled: busy });
    if (task.goal === "choose")
      return [option(t("choose.black"), "black"), option(t("choose.white"), "white")];
    if (task.goal === "verdict")
      return [option(t("learn.is-legal"), "legal"), option(t("learn.is-forbidden"), "forbidden")];
    return html`${button(t("learn.hint"), () => attempt.hint(), { disabled: busy })}
      ${played.length ? button(t("retry"), restart) : nothing}`;
  }

  /** @param {number} index */
  #open(index) {
    const { lesson } = this;
    const task = lesson.boards[index];
    const first = !this.attempt;
    this.attempt?.leave();
    this.#index = index;
    this.attempt = task ? new Attempt(task, lesson.rule) : null;
    history.replaceState({ board: task ? index : 0 }, "");
    if (!task) {
      finishLesson(lesson.id);
      sound("win");
    }
    if (!first) afterDraw(() => focusOn(task ? ".board" : ".complete .primary"));
  }

  #completion() {
    const next = nextLesson(this.course, this.lesson);
    const play = t("learn.play");
    return html`<main class="page narrow"><div class="card stack complete">
      ${icon("check")}
      <h1>${t("learn.complete")}</h1>
      <p>${lessonText(this.lesson, "about")}</p>
      ${courseProgress(this.course)}
      <a class="button primary" href=${next ? `/learn/${next.id}` : "/play"}
        >${next ? t("learn.next", { title: lessonText(next) }) : play}</a>
      ${next ? html`<a class="button" href="/play">${play}</a>` : nothing}
      <a class="button quiet" href="/learn">${t("learn.all")}</a>
    </div></main>`;
  }
}
