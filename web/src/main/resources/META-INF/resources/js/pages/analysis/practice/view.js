// The page while an exercise or a drill is under way. It shows nothing of the tree.
/** @import { Position } from "../../../shared/board/drawing.js" */
/** @import { Practice } from "./practice.js" */
import { confirmation, typedMove } from "../../../shared/board/entry.js";
import { pointName } from "../../../shared/board/notation.js";
import { nameOf } from "../../../shared/game/words.js";
import { me, rename } from "../../../shared/identity/identity.js";
import { isTemporary } from "../../../shared/net/api.js";
import { moveText } from "../../../shared/replay/playback.js";
import { shareBoardButton } from "../../../shared/share/button.js";
import { explain, t } from "../../../shared/texts/texts.js";
import { commentOf } from "../../../shared/tree/places.js";
import { moveOf, positionAt } from "../../../shared/tree/tree.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { form } from "../../../shared/widgets/forms.js";
import { button, question, waiting } from "../../../shared/widgets/widgets.js";
import { studyHeading } from "../comment.js";
import { studyAddresses } from "../sharing.js";

const LONGEST_NAME = 30;

/** @type {(practice: Practice, leave: () => void) => unknown} */
export function practiceView(practice, leave) {
  const { board, position, sheet, begun } = practice;
  return html`<main class="study linked ${begun ? "" : "introduced"}">
    ${studyHeading(sheet)}
    <div class="desk">
      <div class="stage">${board.view(position, true)}</div>
      ${board.held ? confirmation(board, position) : begun ? html`<div class="row">${actions(practice, leave)}</div>` : nothing}
    </div>
    <div class="side">${begun ? progress(practice) : introduction(practice)}${about(practice, position)}</div>
  </main>`;
}

/** @param {Practice} practice */
const ownerOf = ({ sheet }) => nameOf(sheet.study?.owner ?? null);

/** @param {Practice} practice */
const taskText = ({ task }) => t(`news.you.${task.color}`);

/**
 * A guest is asked for a name, since a teacher can do nothing with "Guest 4711".
 * @param {Practice} practice
 */
function introduction(practice) {
  const { name, username } = me();
  const nameField = html`<label class="field"><span>${t("account.name")}</span>
    <input name="name" required maxlength=${LONGEST_NAME} autocomplete="name" value=${name} />
  </label>`;
  return html`<section class="card stack" aria-label=${t("exercise")}>
    <p><b>${taskText(practice)}</b> ${t("exercise.told", { name: ownerOf(practice) })}</p>
    ${form({
      id: "begin",
      fields: username ? nothing : nameField,
      label: t("exercise.begin"),
      send: async (typed) => {
        if (typed.name !== undefined && typed.name.trim() !== name) await rename(typed.name);
        practice.begin(true);
      },
    })}
    ${button(t("exercise.unlisted"), () => practice.begin(false), { kind: "quiet" })}
  </section>`;
}

/** @type {(practice: Practice, leave: () => void) => unknown} */
function actions(practice, leave) {
  const { state } = practice.drill;
  const pupil = practice.kind === "exercise";
  if (state === "finished")
    return button(t(pupil ? "exercise.read" : "practice.back"), leave, { kind: "primary" });
  const step =
    state === "line-over"
      ? button(t("practice.next"), () => practice.nextLine(), { kind: "primary" })
      : button(t("practice.hint"), () => practice.showHint(), { disabled: state !== "asking" });
  return html`${step}${pupil ? nothing : button(t("practice.stop"), leave)}`;
}

/** @param {Practice} practice */
function progress(practice) {
  const { wrong, reached, board, drill } = practice;
  const tone = wrong || board.note ? "warning" : drill.state === "finished" ? "good" : "";
  const explained = wrong?.node && commentOf(wrong.node);
  const comments = explained ? [explained] : reached.map(commentOf).filter(Boolean);
  return html`${reportView(practice)}<section class="comment card" tabindex="0" aria-label=${t("practice")}><div role="status"><p
    class="verdict ${tone}">${board.note ?? statusText(practice)}</p>${comments.map((text) => html`<p dir="auto">${text}</p>`)}</div></section>`;
}

/** @param {Practice} practice */
function statusText(practice) {
  const { drill, wrong, hint, size, task, kind, reached } = practice;
  const { state, mistakes } = drill;
  if (state === "finished") return t("practice.finished", { mistakes });
  if (state === "line-over") return t("practice.line-over");
  if (wrong)
    return t(kind === "drill" && !wrong.node ? "practice.outside" : "practice.wrong", {
      point: pointName(wrong.point, size),
    });
  if (hint) return t("practice.hinted", { point: pointName(hint, size) });
  const move = moveOf(drill.node);
  const own = move?.color === task.color && drill.node !== task.start;
  if (state === "replying") return own ? t("practice.right") : taskText(practice);
  const again = drill.repeating && reached[0] === drill.node ? `${t("practice.again")} ` : "";
  const last = move ? `${moveText(move, size)}. ` : "";
  return again + last + t(`status.${task.color}`);
}

/** @param {Practice} practice */
function reportView(practice) {
  const { report } = practice;
  if (!report) return nothing;
  if (report === "sending") return waiting(t("sending"));
  if (report === "sent")
    return html`<div role="status">${question(t("exercise.sent", { name: ownerOf(practice) }))}</div>`;
  const again = isTemporary(report) ? button(t("retry"), () => practice.sendReport()) : nothing;
  const text = `${t("exercise.unsent", { name: ownerOf(practice) })} ${explain(report)}`;
  return html`<div class="failure" role="alert">${question(text, again)}</div>`;
}

/** @type {(practice: Practice, position: Position) => unknown} */
function about({ board, drill, sheet, rule, size, task, begun }, position) {
  const { lines, linesLeft, mistakes } = drill;
  const subject = () => ({
    record: { rule, size, setup: positionAt(task.start).stones, moves: [] },
    formats: [],
    ...studyAddresses(sheet, null),
  });
  return html`<section class="card stack" aria-label=${t(`rule.${rule}`)}>
    ${begun ? html`<p class="hint">${t("practice.tally", { lines, left: linesLeft, mistakes })}</p>${typedMove(board, position)}` : nothing}
    <p class="hint">${t(`rule.${rule}`)}: ${t(`rule.${rule}.about`)}</p>
    ${shareBoardButton(subject)}
  </section>`;
}
