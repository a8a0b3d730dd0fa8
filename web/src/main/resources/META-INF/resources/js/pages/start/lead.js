// The board that the page leads with: a game that waits for the visitor, or else the daily puzzle.
/** @import { Summary } from "../../shared/net/types.js" */
import { confirmation, routeKey, typedMove } from "../../shared/board/entry.js";
import { smallBoard } from "../../shared/board/small.js";
import { mySeat, nameOf, opposite, termsText } from "../../shared/game/words.js";
import { request } from "../../shared/net/api.js";
import { stonesOf } from "../../shared/players/boards.js";
import { Attempt } from "../../shared/puzzle/attempt.js";
import { keepPuzzles, nextKept, solvedDaily } from "../../shared/puzzle/kept.js";
import { serverJudge } from "../../shared/puzzle/server-judge.js";
import { status, taskText } from "../../shared/puzzle/status.js";
import { isShortcut } from "../../shared/replay/playback.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { Remote } from "../../shared/widgets/remote.js";
import { button, chip } from "../../shared/widgets/widgets.js";
import { waitingGame } from "./my-games.js";

export const daily = new Remote(async () => {
  const puzzle = await request("GET", "/puzzles/daily");
  const attempt = new Attempt(puzzle, serverJudge(puzzle));
  if (solvedDaily.value.id === puzzle.id) {
    attempt.moves = solvedDaily.value.moves;
    attempt.state = "solved";
  }
  attempt.onVerdict = () => {
    if (attempt.state === "solved") solvedDaily.update({ id: puzzle.id, moves: attempt.moves });
  };
  keepPuzzles();
  return attempt;
});

/** A puzzle that the visitor is at stays, whatever else comes up. */
let begun = false;

/** @param {boolean} leaving whether another page is on its way */
export function lead(leaving) {
  const attempt = daily.value;
  begun ||= !!attempt?.board.held || !!attempt?.pending;
  const game = begun && !attempt?.isOver ? undefined : waitingGame();
  if (game) return gameCard(game);
  if (attempt) return puzzleCard(attempt, leaving);
  const kept = daily.fault && nextKept();
  if (!kept)
    return card(
      t("puzzle.daily"),
      "",
      smallBoard(15, []),
      daily.view(() => nothing),
    );
  return card(
    t("puzzles"),
    html`${chip(kept.turn)} ${taskText(kept)}`,
    smallBoard(kept.size, kept.moves),
    html`<a class="button primary" href="/puzzles">${t("start.solve")}</a>`,
  );
}

/** @type {(title: string, task: unknown, board: unknown, foot: unknown) => unknown} */
const card = (title, task, board, foot) =>
  html`<section class="lead card" aria-labelledby="lead-title" @keydown=${onKey}>
    <div class="lead-head"><h2 id="lead-title">${title}</h2><p>${task}</p></div>
    ${board}
    <div class="lead-foot">${foot}</div>
  </section>`;

/** @param {KeyboardEvent} event */
function onKey(event) {
  const attempt = daily.value;
  if (attempt?.line) attempt.line.onKey(event);
  else if (attempt && isShortcut(event)) routeKey(attempt.board, event);
}

/** @param {Summary} game */
function gameCard(game) {
  const seat = mySeat(game) ?? "black";
  const path = `/g/${game.id}`;
  return card(
    t("start.waits"),
    html`<bdi>${nameOf(game.players[opposite(seat)])}</bdi>`,
    html`<a data-id=${game.id} href=${path} tabindex="-1" aria-hidden="true">${smallBoard(game.size, stonesOf(game).moves)}</a>`,
    html`<p class="hint">${termsText(game)}</p>
      <a class="button primary" data-id=${game.id} href=${path}>${t("start.resume")}</a>`,
  );
}

/** @type {(attempt: Attempt, leaving: boolean) => unknown} */
function puzzleCard(attempt, leaving) {
  const { board, puzzle, state } = attempt;
  const position = leaving ? { ...attempt.position, next: null } : attempt.position;
  const action = {
    solving: () => button(t("puzzle.hint"), () => attempt.hint()),
    failed: () => button(t("retry"), () => attempt.tryAgain(), { kind: "primary" }),
    solved: () => html`<a class="button primary" href="/puzzles">${t("puzzle.more")}</a>`,
    shown: () => nothing,
  }[state];
  return card(
    t("puzzle.daily"),
    html`${chip(puzzle.turn)} ${taskText(puzzle)}`,
    board.view(position, !attempt.line),
    html`${board.held ? confirmation(board, position) : html`<div>${status(attempt)}</div>${action()}`}
      ${state === "solving" ? typedMove(board, position) : nothing}`,
  );
}
