// The page at /puzzles: ?daily, ?streak, ?history, ?id=ID, or else the next puzzle for this player.
/** @import { Attempt } from "../../shared/puzzle/attempt.js" */
import { confirmation, routeKey, typedMove } from "../../shared/board/entry.js";
import { showPage } from "../../shared/frame/frame.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { progress } from "../../shared/progress/progress.js";
import { noteMet } from "../../shared/puzzle/kept.js";
import { status, taskText } from "../../shared/puzzle/status.js";
import { linkTo } from "../../shared/replay/links.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { shareBoardButton } from "../../shared/share/button.js";
import { loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button, checkbox, chip } from "../../shared/widgets/widgets.js";
import { choices, settleTheme } from "./choices.js";
import { fetchTries, historyPage, tries } from "./history.js";
import { loadScore, noteScore, ratedAttempt } from "./rated.js";
import { figures, mode, modes } from "./standing.js";
import { streak, streakAttempt } from "./streak.js";

/** The last puzzle, which should not be the next one too. */
let skipped = "";

const current = new Remote(() => {
  settleTheme();
  return mode() === "streak" ? streakAttempt() : ratedAttempt(skipped);
});

/** The old puzzle stays until the next has come, so that the page does not jump. */
async function next(query = "") {
  const last = current.value;
  skipped = last?.puzzle.id ?? "";
  if (last?.score) noteScore(last.score);
  if (last) last.line = null;
  if (mode() !== "streak") {
    if (last && !last.judge.rates) noteMet(skipped);
    history.pushState(null, "", `/puzzles${query}`);
  }
  await current.load();
  if (current.value) announce(taskText(current.value.puzzle));
}

/** After a retry comes another that is unsolved, as long as there is one. */
async function onward() {
  const retrying = new URLSearchParams(location.search).has("retry");
  const unsolved = retrying ? await fetchTries(true, 1).catch(faultOf) : null;
  const ids = unsolved && "tries" in unsolved ? unsolved.tries.map(({ puzzle }) => puzzle.id) : [];
  const id = ids[ids.indexOf(current.value?.puzzle.id ?? "") + 1];
  await next(id ? `?id=${id}&retry` : "");
  afterDraw(() => focusOn(".board[tabindex]"));
}

function title() {
  const shown = mode();
  return t(shown === "rated" ? "puzzles" : `puzzle.${shown}`);
}

function main() {
  if (mode() === "history") return historyPage();
  const attempt = current.value;
  if (!attempt) {
    const other =
      current.fault && !isTemporary(current.fault) ? button(t("puzzle.next"), onward) : nothing;
    return html`<main class="dead-end"><h1>${title()}</h1>${current.view(() => nothing)}${other}</main>`;
  }
  const { board, position, puzzle, line, state } = attempt;
  const inStreak = mode() === "streak";
  const actions = inStreak ? streakActions(attempt) : ratedActions(attempt);
  return html`<main class="study puzzle">
    <div class="heading"><h1>${chip(puzzle.turn)} ${taskText(puzzle)}</h1></div>
    <div class="desk"><div class="stage ${state}">${board.view(position, !line)}</div></div>
    <div class="side">
      <section class="play card stack" aria-label=${title()}>
        <div class="beside">${inStreak ? streakCount() : nothing}<div>${status(attempt)}</div></div>
        ${board.held ? confirmation(board, position) : html`<div class="row">${actions}</div>`}
        ${line && line.moves.length > 1 ? line.view() : nothing}
        ${state === "solving" ? typedMove(board, position) : nothing}
      </section>
      <div class="card stack">${modes()}${figures(attempt.score)}${notice(attempt)}</div>
      ${mode() === "rated" && attempt.judge.rates ? choices(next) : nothing}
      ${about(attempt)}
    </div>
  </main>`;
}

const streakCount = () =>
  html`<p class="streak-count"><b>${streak.value.solved}</b> ${t("puzzle.in-a-row")}</p>`;

/** @param {Attempt} attempt */
function ratedActions(attempt) {
  if (attempt.isOver) return button(t("puzzle.next"), onward, { kind: "primary" });
  return html`
    ${attempt.state === "failed" ? button(t("retry"), () => attempt.tryAgain(), { kind: "primary" }) : nothing}
    ${button(t("puzzle.hint"), () => attempt.hint())}
    ${button(t("puzzle.show"), () => attempt.showSolution())}
    ${button(t("puzzle.skip"), onward)}`;
}

/** @param {Attempt} attempt */
function streakActions(attempt) {
  if (attempt.state === "solved") return button(t("puzzle.next"), onward, { kind: "primary" });
  if (!streak.value.over) return nothing;
  return html`${button(t("puzzle.streak.again"), onward, { kind: "primary" })}
    ${attempt.isOver ? nothing : button(t("puzzle.show"), () => attempt.showSolution())}`;
}

/**
 * A word on why the rating stands still, where that could surprise.
 * @param {Attempt} attempt
 */
function notice({ judge, score, hinted }) {
  const { over, solved } = streak.value;
  const isBest = over && solved > 0 && solved === progress().bestStreak;
  const say = (/** @type {string} */ text) => html`<p class="hint">${text}</p>`;
  if (mode() === "streak") return say(t(isBest ? "puzzle.streak.best" : "puzzle.streak.about"));
  if (!judge.rates) return say(t("puzzle.offline"));
  if (score?.repeated) return say(t(`puzzle.counted.${score.firstTry}`));
  return hinted && !score ? say(t("puzzle.counted.helped")) : nothing;
}

/** @param {Attempt} attempt */
function about(attempt) {
  const { puzzle, record, moves, judge, counted, wholeBoard } = attempt;
  const { id, rule, rating, gameId } = puzzle;
  const analysis = linkTo("/analysis", record, puzzle.moves.length + moves.length);
  const toAnalysis = counted
    ? html`<a class="button" data-id="analysis" href=${analysis}>${t("to-analysis")}</a>`
    : judge.rates && button(t("to-analysis"), () => attempt.seekHelpAt(analysis));
  const subject = () => ({
    record: { ...record, moves: record.moves.slice(0, puzzle.moves.length) },
    link: () => `/puzzles?id=${id}`,
  });
  /** @param {boolean} whole */
  const zoom = (whole) => {
    attempt.wholeBoard = whole;
    redraw();
  };
  return html`<section class="about card stack" aria-labelledby="about-title">
    <div class="beside">
      <h2 id="about-title"><a href="/rules/${rule}">${t(`rule.${rule}`)}</a> · ${t("puzzle.rating", { rating })}</h2>
      ${checkbox(t("puzzle.whole"), wholeBoard, zoom)}
    </div>
    ${gameId ? html`<p><a href="/review?game=${gameId}">${t("puzzle.own.game")}</a></p>` : nothing}
    <div class="row">${toAnalysis || nothing}${shareBoardButton(subject)}</div>
  </section>`;
}

addEventListener("keydown", (event) => {
  const attempt = current.value;
  if (!attempt || !isShortcut(event)) return;
  if (attempt.line) attempt.line.onKey(event);
  else routeKey(attempt.board, event);
});
addEventListener("popstate", () => current.replace());
addEventListener("pageshow", (event) => event.persisted && mode() === "history" && tries.load());

await loadTexts();
(mode() === "history" ? tries : current).load();
loadScore();
showPage({ title, main });
