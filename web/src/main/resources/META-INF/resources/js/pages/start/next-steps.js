// The next lesson, and the next opponent of the ladder.
import { drawing } from "../../shared/board/drawing.js";
import { nextRung, RUNGS, rungFace, rungName } from "../../shared/engine/ladder.js";
import { lessonText, loadLessons, thumbnail } from "../../shared/lessons/lessons.js";
import { progress } from "../../shared/progress/progress.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";

export const course = new Remote(loadLessons);

/**
 * @param {object} step
 * @param {string} step.href
 * @param {unknown} step.picture
 * @param {string} step.kind
 * @param {string} step.name
 * @param {number} step.done
 * @param {number} step.all
 */
const tile = ({ href, picture, kind, name, done, all }) => html`<a class="step card" href=${href}>
  ${picture}<small>${kind}</small><b>${name}</b>
  <progress max=${all} value=${done} aria-label=${t("start.done", { done, all })}></progress>
</a>`;

function lesson() {
  const lessons = course.value ?? [];
  const open = lessons.filter(({ id }) => !progress().lessons.includes(id));
  const done = lessons.length - open.length;
  if (lessons.length && !open.length) return nothing;
  const [next] = open;
  return tile({
    href: next ? `/learn/${next.id}` : "/learn",
    picture: html`<span class="board small">${next ? drawing(thumbnail(next)) : nothing}</span>`,
    kind: t(progress().lessons.length ? "start.lesson.next" : "start.lesson.first"),
    name: next ? lessonText(next) : t("start.lessons"),
    done,
    all: lessons.length || 1,
  });
}

function opponent() {
  const next = nextRung(progress().rungs);
  if (!next) return nothing;
  const done = RUNGS.indexOf(next);
  return tile({
    href: `/play?rung=${next}`,
    picture: html`<span class="face" aria-hidden="true">${rungFace(next)}</span>`,
    kind: t(done ? "start.opponent.next" : "start.opponent.first"),
    name: rungName(next),
    done,
    all: RUNGS.length,
  });
}

export const nextSteps = () => html`<div class="next-steps">${lesson()}${opponent()}</div>`;
