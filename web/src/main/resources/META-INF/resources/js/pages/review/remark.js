// What is said of the move on show, and what can be done about it.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { ReviewPage, Retry } from "./review-page.js" */
/** @import { ReviewedMove } from "./report.js" */
import { confirmation, typedMove } from "../../shared/board/entry.js";
import { colorText, lineText, motifText } from "../../shared/engine/words.js";
import { opposite } from "../../shared/game/words.js";
import { linkTo } from "../../shared/replay/links.js";
import { moveText } from "../../shared/replay/playback.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { button, waiting } from "../../shared/widgets/widgets.js";
import { adviceOn } from "./report.js";
import { chanceText, faultText, tryText } from "./words.js";

/** @type {(page: ReviewPage, position: Position) => unknown} */
export function remark(page, position) {
  const { move, aside, retry } = page;
  /** @type {unknown} */
  let body = nothing;
  if (move && aside) body = asideView(page, page.tried ?? move, aside.kind);
  else if (move && retry) body = retryView(page, move, retry, position);
  else if (move) body = moveView(page, move);
  return html`<section class="remark card stack" aria-labelledby="remark-title">
    <h2 id="remark-title">${heading(page)}</h2>
    ${body}
  </section>`;
}

/**
 * Names the move that is on the board, which during a try or a better line is not the game's.
 * @param {ReviewPage} page
 */
function heading({ move, aside, retry, playback, game, tried }) {
  /** @param {ReviewedMove} [reviewed] */
  const mark = (reviewed) =>
    reviewed?.mark &&
    html`<span class="mark ${reviewed.mark}">${t(`mark.${reviewed.mark}`)}</span>`;
  if (!move || (!retry && aside?.kind !== "better"))
    return html`${playback.description} ${mark(move)}`;
  const point = retry ? retry.point : adviceOn(move)[0];
  if (!point) return t("retry.title", { ply: move.ply });
  return html`${move.ply}. ${moveText({ color: move.color, point }, game.size)} ${mark(tried)}`;
}

/** @type {(page: ReviewPage, move: ReviewedMove) => unknown} */
function moveView(page, move) {
  const { report, playback } = page;
  const chance = html`<span class="hint">${chanceText(move, report.moves[move.ply - 2])}</span>`;
  const proof = move.allowed ? button(t("show.proof"), () => page.showProof(move)) : nothing;
  if (!move.mark) return html`<p role="status">${chance}</p><div class="row">${proof}</div>`;
  const advised = adviceOn(move).length > 0;
  const earlier = report.marked
    .filter((each) => each.color === move.color && each.ply < move.ply && adviceOn(each).length)
    .at(-1);
  const better = html`${button(t("retry.start"), () => page.tryAgain(), { kind: "primary" })}
    ${button(t(move.best ? "show.better" : "show.tougher"), () => page.showBetter(move))}`;
  const back = earlier
    ? button(t("show.earlier", { ply: earlier.ply }), () => playback.stepTo(earlier.ply), {
        kind: advised ? undefined : "primary",
      })
    : html`<a class="button" href=${linkTo("/analysis", playback.record, move.ply - 1)}>${t("to-analysis")}</a>`;
  const hopeless = !move.best && (advised || report.complete);
  const why = advised ? "remark.tougher" : earlier ? "remark.no-defence" : "remark.no-better";
  return html`<p role="status">${faultText(move)} ${hopeless ? t(why) : ""} ${chance}</p>
    <div class="row">${advised ? better : nothing}${hopeless ? back : nothing}${proof}</div>`;
}

/** @type {(page: ReviewPage, move: ReviewedMove, kind: "proof" | "better") => unknown} */
function asideView(page, move, kind) {
  const { size } = page.game;
  const { allowed, color } = move;
  const line = adviceOn(move);
  const text =
    kind === "proof" && allowed
      ? t("aside.proof", {
          color: colorText(opposite(color)),
          motif: motifText(allowed.motif),
          line: lineText(allowed.line, size),
        })
      : t(move.best ? "aside.better" : "aside.tougher", {
          point: lineText(line.slice(0, 1), size),
          line: lineText(line, size),
        });
  return html`<p role="status">${text}</p>
    <div class="row">${button(t("solve.hide"), () => page.back())}</div>`;
}

/** @type {(page: ReviewPage, move: ReviewedMove, retry: Retry, position: Position) => unknown} */
function retryView(page, move, { point, fault }, position) {
  const { board, tried } = page;
  const ways = html`${button(t(move.best ? "show.better" : "show.tougher"), () => page.showBetter(move))}
    ${button(t("review.return"), () => page.back())}`;
  if (!point) {
    return html`<p role="status">${board.note ?? t(move.best ? "retry.ask" : "retry.ask.tougher", { color: colorText(move.color) })}</p>
      ${board.held ? confirmation(board, position) : html`<div class="row">${ways}</div>`}
      ${typedMove(board, position)}`;
  }
  const again = button(t("retry.start"), () => page.tryAgain(), {
    kind: tried && !tried.mark ? undefined : "primary",
  });
  if (!tried) {
    return fault
      ? html`<p class="warning" role="alert">${explain(fault)}</p><div class="row">${again}</div>`
      : waiting(t("retry.checking"));
  }
  return html`<p class=${tried.mark ? "warning" : "good"}>
      ${tryText(tried, move)} <span class="hint">${chanceText(tried)}</span>
    </p>
    <div class="row">
      ${again}${tried.allowed ? button(t("show.proof"), () => page.showProof(tried)) : nothing}${ways}
    </div>`;
}
