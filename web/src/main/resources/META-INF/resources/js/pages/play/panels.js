// The game itself, in the live game's layout.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LocalGame } from "./game.js" */
/** @import { PlayPage } from "./play-page.js" */
import { findAt } from "../../shared/board/notation.js";
import { rungFace } from "../../shared/engine/ladder.js";
import { opposite } from "../../shared/game/words.js";
import { withTerm } from "../../shared/lessons/terms.js";
import {
  followCurrentMove,
  moveList,
  numbersSwitch,
  stepper,
} from "../../shared/replay/controls.js";
import { clockView, seatView, statusPanel, tabBar } from "../../shared/table/table.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { button, question } from "../../shared/widgets/widgets.js";
import { endingRemark, nextSteps } from "./ending.js";
import { afterResigning, afterUndo, isComputersTurn, seatOf, turnOf } from "./game.js";
import { keepingButtons } from "./keeping.js";
import { factsText, headline, hintText, nameAt } from "./words.js";

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
export function gameView(page, game) {
  const { board, playback } = page;
  const near = seatOf(game) ?? "black";
  const position = page.position(game);
  // The button that confirms a ghost stone, and the reason for a cross, are in the game's panel.
  const tab = board.aim?.by === "touch" ? "play" : page.tab;
  /** @param {PlayPage["tab"]} picked */
  const switchTab = (picked) => {
    page.tab = picked;
    board.aimAt(null);
    afterDraw(followCurrentMove);
  };
  return html`<main class="game local" data-tab=${tab}>
    <h1 class="unseen">${nameAt(game, "black")} – ${nameAt(game, "white")}</h1>
    ${seat(page, game, opposite(near), "far")}${seat(page, game, near, "near")}
    <div class="stage">${board.view(position, !game.result)}</div>
    ${playPanel(page, game, position)}
    <div class="record">
      <section class="moves" aria-label=${t("review.moves")}>${stepper(playback)}${moveList(playback, [])}</section>
      ${aboutPanel(page, game)}
    </div>
    ${tabBar(["play", "moves"], tab, switchTab)}
  </main>`;
}

/** @type {(page: PlayPage, game: LocalGame, color: Color, side: "near" | "far") => unknown} */
function seat(page, game, color, side) {
  const { rung, level } = game.computer?.color === color ? game.computer : {};
  const face = rung ? rungFace(rung) : level && "🤖";
  const clock = page.clock(game, color);
  return seatView({
    color,
    side,
    onMove: !game.result && turnOf(game) === color,
    name: html`${face ? html`<span class="face" aria-hidden="true">${face}</span>` : nothing}
      <span class="name">${nameAt(game, color)}</span>`,
    details: nothing,
    clock: clock ? clockView(clock) : nothing,
  });
}

/** @type {(page: PlayPage, game: LocalGame, position: Position) => unknown} */
function playPanel(page, game, position) {
  const { result } = game;
  const won = !!result?.winner && result.winner === (seatOf(game) ?? result.winner);
  const underWay = isComputersTurn(game) ? "" : "my-turn";
  return statusPanel(page.board, position, {
    mood: result ? (won ? "ended won" : "ended") : underWay,
    headline: headline(game),
    remark: result ? endingRemark(page, game) : remark(page, game),
    actions: result ? nextSteps(page, game) : actions(page, game),
    playing: !result,
  });
}

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
function remark({ hint, current: { judgement } }, game) {
  if (hint) return withTerm(hintText(game, hint), hint.motif);
  const last = game.moves.at(-1);
  if (judgement?.overlines.some((line) => findAt(line.stones, last))) return t("dud.overline");
  if (judgement?.blocked.some((line) => findAt(line.stones, last))) return t("dud.blocked");
  if (game.computer?.rung && game.helped) return t("play.practice");
  return html`<span class="facts">${factsText(game)}</span>`;
}

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
function actions(page, game) {
  const { current, playback, board, hint } = page;
  /** @param {boolean} asked */
  const askToResign = (asked) => {
    page.resigning = asked;
    afterDraw(() => asked && focusOn(".actions .question button:last-of-type"));
    redraw();
  };
  if (board.held) return nothing;
  if (!playback.atEnd)
    return button(t("review.return"), () => playback.toEnd(), { kind: "primary" });
  if (page.resigning) {
    return question(
      t("resign.sure"),
      button(t("resign"), () => current.change(afterResigning), { kind: "danger" }),
      button(t("cancel"), () => askToResign(false)),
    );
  }
  if (current.fault) {
    return question(
      explain(current.fault),
      button(t("retry"), () => current.resume()),
    );
  }
  return html`<div class="row usual">
    ${button(t("play.undo"), () => page.undo(), { disabled: !afterUndo(game) })}
    ${button(t(hint ? "hint.show" : "hint"), () => page.askForHint(game), {
      disabled: isComputersTurn(game) || hint?.shown,
    })}
    ${button(t("resign"), () => askToResign(true))}
  </div>`;
}

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
const aboutPanel = (page, game) =>
  html`<section class="about card" aria-labelledby="terms">
    <h2 id="terms">${factsText(game)}</h2>
    <p class="hint">${t(`rule.${game.start.rule}.about`)}</p>
    <p class="hint">${t(game.computer?.rung ? "ladder.about" : "play.about")}</p>
    ${game.moves.length ? numbersSwitch() : nothing}
    ${game.result && game.moves.length ? keepingButtons(game, page.playback.ply) : nothing}
    ${button(t("play.opponents"), () => page.turnTo(false))}
  </section>`;
