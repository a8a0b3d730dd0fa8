// What is said of the move on show, and what can be done about it.
/** @import { Position } from "../board/drawing.js" */
/** @import { Debrief, Retry } from "./debrief.js" */
/** @import { ReviewedMove } from "./report.js" */
import { confirmation, typedMove } from "../board/entry.js";
import { html, nothing } from "../site/lit.js";
import { explain, t } from "../site/texts.js";
import { button, waiting } from "../site/widgets.js";
import { opposite } from "../site/words.js";
import { colorText, lineText, motifText } from "../study/words.js";
import { chanceText, faultText, isGood, tryText } from "./words.js";

/** @type {(debrief: Debrief, position: Position) => unknown} */
export function remark(debrief, position) {
  const { move, aside, retry, review } = debrief;
  /** @type {unknown} */
  let body = nothing;
  if (move && aside) body = asideView(debrief, debrief.tried ?? move, aside.kind);
  else if (move && retry) body = retryView(debrief, move, retry, position);
  else if (move) body = moveView(debrief, move);
  const mark = move?.mark && html`<span class="mark ${move.mark}">${t(`mark.${move.mark}`)}</span>`;
  return html`<section class="remark card stack" aria-labelledby="remark-title">
    <h2 id="remark-title">${review.description} ${mark}</h2>
    ${body}
  </section>`;
}

/** @type {(debrief: Debrief, move: ReviewedMove) => unknown} */
function moveView(debrief, move) {
  const { report, review } = debrief;
  const chance = html`<span class="hint">${chanceText(move, report.moves[move.ply - 2])}</span>`;
  const proof = move.allowed ? button(t("show.proof"), () => debrief.showProof(move)) : nothing;
  if (!move.mark) return html`<p role="status">${chance}</p><div class="row">${proof}</div>`;
  const earlier = report.marked
    .filter((each) => each.color === move.color && each.ply < move.ply)
    .at(-1);
  const toEarlier =
    earlier && button(t("show.earlier", { ply: earlier.ply }), () => review.stepTo(earlier.ply));
  const better = html`${button(t("retry.start"), () => debrief.tryAgain(), { kind: "primary" })}
    ${button(t("show.better"), () => debrief.showBetter(move))}`;
  const hopeless = !move.best && report.complete ? t("remark.no-defence") : "";
  return html`<p role="status">${faultText(move)} ${hopeless} ${chance}</p>
    <div class="row">${move.best ? better : toEarlier}${proof}</div>`;
}

/** @type {(debrief: Debrief, move: ReviewedMove, kind: "proof" | "better") => unknown} */
function asideView(debrief, { allowed, line, color }, kind) {
  const { size } = debrief.game;
  const text =
    kind === "proof" && allowed
      ? t("aside.proof", {
          color: colorText(opposite(color)),
          motif: motifText(allowed.motif),
          line: lineText(allowed.line, size),
        })
      : t("aside.better", { point: lineText(line.slice(0, 1), size), line: lineText(line, size) });
  return html`<p role="status">${text}</p>
    <div class="row">${button(t("solve.hide"), () => debrief.back())}</div>`;
}

/** @type {(debrief: Debrief, move: ReviewedMove, retry: Retry, position: Position) => unknown} */
function retryView(debrief, move, { report }, position) {
  const { board, tried } = debrief;
  const ways = html`${button(t("show.better"), () => debrief.showBetter(move))}
    ${button(t("review.return"), () => debrief.back())}`;
  if (!report) {
    return html`<p role="status">${board.note ?? t("retry.ask", { color: colorText(move.color) })}</p>
      ${board.held ? confirmation(board, position) : html`<div class="row">${ways}</div>`}
      ${typedMove(board, position)}`;
  }
  const again = button(t("retry.start"), () => debrief.tryAgain(), {
    kind: tried && isGood(tried) ? undefined : "primary",
  });
  if (!tried) {
    return report.fault
      ? html`<p class="warning" role="alert">${explain(report.fault)}</p><div class="row">${again}</div>`
      : waiting(t("retry.checking"));
  }
  return html`<p class=${isGood(tried) ? "good" : "warning"}>
      ${tryText(tried, move)} <span class="hint">${chanceText(tried)}</span>
    </p>
    <div class="row">
      ${again}${tried.allowed ? button(t("show.proof"), () => debrief.showProof(tried)) : nothing}${ways}
    </div>`;
}
