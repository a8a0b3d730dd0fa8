// The page at /puzzles: ?daily, ?id=ID, or else the next puzzle for this player.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Score } from "./attempt.js" */
import { confirmation, routeKey, typedMove } from "../../shared/board/entry.js";
import { colorText, lineText, motifText } from "../../shared/engine/words.js";
import { showPage } from "../../shared/frame/frame.js";
import { opposite } from "../../shared/game/words.js";
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { linkTo } from "../../shared/replay/links.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { Stored } from "../../shared/storage/stored.js";
import { explain, loadTexts, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { redraw } from "../../shared/view/screen.js";
import { Remote } from "../../shared/widgets/remote.js";
import { copyButton } from "../../shared/widgets/sharing.js";
import { button, chip, question, segments } from "../../shared/widgets/widgets.js";
import { Attempt } from "./attempt.js";

const RULES = /** @type {const} */ (["any", "standard", "freestyle", "renju"]);

const choice = new Stored(
  "puzzles",
  { rule: /** @type {(typeof RULES)[number]} */ ("any") },
  redraw,
);
/** @type {Score | null} */
let known = null;
/** The last puzzle, which should not be the next one too. */
let skipped = "";

const current = new Remote(async () => {
  await recognised;
  const address = new URLSearchParams(location.search);
  const named = address.has("daily") ? "daily" : encodeURIComponent(address.get("id") ?? "");
  const { rule } = choice.value;
  const next = `next?${new URLSearchParams({ skip: skipped, ...(rule === "any" ? {} : { rule }) })}`;
  const puzzle = await requestInSession("GET", `/puzzles/${named || next}`);
  const query = address.has("daily") ? "?daily" : `?id=${puzzle.id}`;
  const moves = history.state?.puzzle === puzzle.id ? history.state.moves : [];
  history.replaceState({ puzzle: puzzle.id, moves }, "", query);
  if (me().id) loadScore().catch(faultOf);
  return new Attempt(puzzle, moves);
});

async function loadScore() {
  known = await requestInSession("GET", "/puzzles/rating");
  redraw();
}

/** @param {string} query */
function go(query) {
  skipped = current.value?.puzzle.id ?? "";
  known = current.value?.score ?? known;
  history.pushState(null, "", `/puzzles${query}`);
  return current.replace();
}

const isDaily = () => new URLSearchParams(location.search).has("daily");
const title = () => t(isDaily() ? "puzzle.daily" : "puzzles");

function main() {
  const attempt = current.value;
  if (!attempt) {
    const other =
      current.fault && !isTemporary(current.fault)
        ? button(t("puzzle.next"), () => go(""))
        : nothing;
    return html`<main class="dead-end"><h1>${title()}</h1>${current.view(() => nothing)}${other}</main>`;
  }
  const { board, position, puzzle, line } = attempt;
  return html`<main class="study">
    <div class="heading"><h1>${chip(puzzle.turn)} ${t("puzzle.task", { color: colorText(puzzle.turn) })}</h1></div>
    <div class="desk">
      <div class="stage">${board.view(position, !line)}</div>
      ${line ? line.view() : nothing}
    </div>
    <div class="side">${playPanel(attempt, position)}${aboutPanel(attempt)}</div>
  </main>`;
}

/** @type {(attempt: Attempt, position: Position) => unknown} */
function playPanel(attempt, position) {
  const { board, state, trouble } = attempt;
  const again =
    trouble && isTemporary(trouble.fault) ? button(t("puzzle.resend"), trouble.again) : nothing;
  const tone = { solving: "", solved: "good", failed: "warning", shown: "" }[state];
  return html`<section class="remark card stack" aria-label=${title()}>
    <p role="status" class=${board.note ? "warning" : tone}>${board.note ?? statusText(attempt)}</p>
    <div class="failure" role="alert">${trouble ? question(explain(trouble.fault), again) : nothing}</div>
    ${board.held ? confirmation(board, position) : html`<div class="row">${actions(attempt)}</div>`}
    ${state === "solving" ? typedMove(board, position) : nothing}
  </section>`;
}

/** @param {Attempt} attempt */
function statusText({ state, puzzle, moves, pending, line, motif, hinted }) {
  const color = colorText(opposite(puzzle.turn));
  const points = line?.moves.map(({ point }) => point) ?? [];
  /** @type {(from: number, to?: number) => string} */
  const text = (from, to) => lineText(points.slice(from, to), puzzle.size);
  if (state === "solved") return t("puzzle.solved");
  if (state === "shown") return t("puzzle.solution", { line: text(0) });
  if (motif)
    return t("puzzle.beaten", { move: text(0, 1), color, motif: motifText(motif), line: text(1) });
  if (state === "failed") return t("puzzle.held", { move: text(0, 1), color, reply: text(1) });
  if (pending) return t("puzzle.thinking", { color });
  if (hinted) return t("puzzle.hinted", { point: lineText([hinted], puzzle.size) });
  if (moves.length)
    return t("puzzle.go-on", { color, reply: lineText(moves.slice(-1), puzzle.size) });
  return t(puzzle.gameId ? "puzzle.own" : "puzzle.start");
}

/** @param {Attempt} attempt */
function actions(attempt) {
  const { state, record, puzzle, moves } = attempt;
  const over = state === "solved" || state === "shown";
  const help = html`${button(t("puzzle.hint"), () => attempt.hint())}
    ${button(t("puzzle.show"), () => attempt.showSolution())}`;
  const analysis = linkTo("/analysis", record, puzzle.moves.length + moves.length);
  return html`${state === "failed" ? button(t("retry"), () => attempt.tryAgain(), { kind: "primary" }) : nothing}
    ${over ? nothing : help}
    ${button(t(over ? "puzzle.next" : "puzzle.skip"), () => go(""), { kind: over ? "primary" : undefined })}
    ${attempt.counted ? html`<a class="button" data-id="analysis" href=${analysis}>${t("to-analysis")}</a>` : button(t("to-analysis"), () => attempt.seekHelpAt(analysis))}`;
}

/** @param {Attempt} attempt */
function aboutPanel({ puzzle, score: change }) {
  const { id, rule, rating, gameId } = puzzle;
  const score = change ?? known;
  const difference =
    change?.change && !change.repeated
      ? ` (${change.change > 0 ? "+" : "−"}${Math.abs(change.change)})`
      : "";
  const pick = (/** @type {(typeof RULES)[number]} */ picked) => {
    choice.update({ rule: picked });
    if (picked !== "any" && picked !== rule) go("");
  };
  return html`<section class="card stack" aria-labelledby="about-title">
    <h2 id="about-title">${isDaily() ? `${title()} · ` : ""}${t(`rule.${rule}`)} · ${t("puzzle.rating", { rating })}</h2>
    <p class="hint">${t(`rule.${rule}.about`)}</p>
    ${gameId ? html`<p><a href="/review?game=${gameId}">${t("puzzle.own.game")}</a></p>` : nothing}
    <p class="score">
      ${score ? html`${t("puzzle.yours")} <b>${score.rating}${score.provisional ? "?" : ""}${difference}</b> <span class="hint">${t("puzzle.tally", { solved: score.solved, failed: score.failed })}</span>` : nothing}
    </p>
    <p class="hint">${t(change?.repeated ? `puzzle.counted.${change.firstTry}` : "puzzle.counts")}</p>
    ${segments({ label: t("puzzle.rules"), options: RULES, value: choice.value.rule, text: (each) => t(`rule.${each}`), onChange: pick })}
    <div class="row">
      ${isDaily() ? nothing : button(t("puzzle.daily"), () => go("?daily"))}
      ${copyButton(t("invite.copy"), `${location.origin}/puzzles?id=${id}`)}
    </div>
  </section>`;
}

addEventListener("keydown", (event) => {
  const attempt = current.value;
  if (!attempt || !isShortcut(event)) return;
  if (attempt.line) attempt.line.onKey(event);
  else routeKey(attempt.board, event);
});
addEventListener("popstate", () => current.replace());

await loadTexts();
current.load();
showPage({ title, main });
