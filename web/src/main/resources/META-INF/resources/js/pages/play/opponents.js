// The choice of an opponent: the ladder, and a game on any terms.
/** @import { Situation } from "../../shared/engine/device.js" */
/** @import { Rung } from "../../shared/engine/ladder.js" */
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LocalGame, Terms } from "./game.js" */
/** @import { PlayPage } from "./play-page.js" */
import { drawing, stonePaints } from "../../shared/board/drawing.js";
import { judge } from "../../shared/engine/device.js";
import { isOpen, nextRung, RUNGS, rungFace, rungName } from "../../shared/engine/ladder.js";
import { colorText } from "../../shared/engine/words.js";
import { COLORS, RULES } from "../../shared/game/words.js";
import { progress } from "../../shared/progress/progress.js";
import { addressed } from "../../shared/replay/from-address.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, redraw } from "../../shared/view/screen.js";
import { icon } from "../../shared/widgets/icons.js";
import { complain, toast } from "../../shared/widgets/notices.js";
import {
  button,
  dialog,
  dialogById,
  openDialog,
  segments,
  select,
} from "../../shared/widgets/widgets.js";
import { situationOf } from "./game.js";
import { CLOCKS, choices, chosenTerms, LEVELS, ladderTerms, positionIn, SIZES } from "./terms.js";
import { factsText, nameAt } from "./words.js";

/** @type {Terms | null} those of a game that would replace an unfinished one */
let wanted = null;
/** @type {Color | null} from a position, the side to move unless another is picked */
let pickedColor = null;

/** @param {PlayPage} page */
export function unfinishedGame({ current: { game } }) {
  return game && !game.result && game.moves.length > 1 ? game : null;
}

/** @type {(page: PlayPage, terms: Terms, how?: "replaceState") => void} */
export function startOrAsk(page, terms, how) {
  if (!unfinishedGame(page)) return page.start(terms, how);
  wanted = terms;
  afterDraw(() => openDialog("replace"));
}

/** @param {PlayPage} page */
export function opponentsView(page) {
  const position = positionIn(addressed());
  const unfinished = unfinishedGame(page);
  return html`<main class="opponents ${position ? "from-position" : ""}">
    <h1 class="unseen">${t("play.title")}</h1>
    ${stonePaints}
    ${unfinished ? continueCard(page, unfinished) : nothing}
    ${position ? nothing : ladderCard(page)}
    ${termsCard(page, position)}
  </main>`;
}

/** @param {Situation} situation */
const smallBoard = ({ size, stones }) =>
  html`<div class="board">${drawing({ rows: size, cols: size, stones, bare: true })}</div>`;

/** @type {(page: PlayPage, game: LocalGame) => unknown} */
const continueCard = (page, game) =>
  html`<section class="card unfinished" aria-labelledby="unfinished-title">
    ${smallBoard(situationOf(game))}
    <div class="stack">
      <div>
        <h2 id="unfinished-title">${nameAt(game, "black")} – ${nameAt(game, "white")}</h2>
        <p class="hint">${factsText(game)}</p>
      </div>
      ${button(t("play.continue"), () => page.turnTo(true), { kind: "primary" })}
    </div>
  </section>`;

/** @param {PlayPage} page */
function ladderCard(page) {
  const beaten = progress().rungs;
  const next = nextRung(beaten);
  const featured = next ?? RUNGS[RUNGS.length - 1];
  const count = next ? RUNGS.indexOf(next) : RUNGS.length;
  /** @param {Rung} rung */
  const challenge = (rung) => () =>
    isOpen(rung, beaten)
      ? startOrAsk(page, ladderTerms(rung))
      : toast(t("ladder.closed.why", { name: rungName(featured) }));
  /** @type {(rung: Rung, i: number) => unknown} */
  const step = (rung, i) => {
    const state = i < count ? "beaten" : i === count ? "next" : "closed";
    return html`<li><button type="button" class="rung ${state}" @click=${challenge(rung)}>
      <span class="face" aria-hidden="true">${rungFace(rung)}</span>${rungName(rung)}
      <span class="unseen">${t(`ladder.${state}`)}</span>${state === "beaten" ? icon("check") : nothing}
    </button></li>`;
  };
  return html`<section class="card stack ladder" aria-labelledby="ladder-title">
    <div class="ladder-head">
      <h2 id="ladder-title">${t("ladder")}</h2>
      <progress max=${RUNGS.length} value=${count} aria-labelledby="ladder-count"></progress>
      <span id="ladder-count">${t("ladder.count", { count, all: RUNGS.length })}</span>
    </div>
    <div class="featured">
      <span class="face" aria-hidden="true">${rungFace(featured)}</span>
      <div><h3>${rungName(featured)}</h3><p>${next ? t(`rung.${next}.about`) : t("play.top")}</p></div>
    </div>
    ${button(t("ladder.play", { name: rungName(featured) }), challenge(featured), { kind: "primary" })}
    <ol class="rungs">${RUNGS.map(step)}</ol>
    <p class="hint">${t("ladder.about")}</p>
  </section>`;
}

/** @type {(page: PlayPage, position: Situation | null) => unknown} */
function termsCard(page, position) {
  const { opponent, level, clock } = choices.value;
  const color = position ? (pickedColor ?? position.turn) : choices.value.color;
  const start = async () => {
    const verdict = position && (await judge(position));
    if (verdict?.winner || verdict?.full) return toast(t("code.game-over"));
    startOrAsk(page, chosenTerms(position, color));
  };
  /** @param {Color} each */
  const pickColor = (each) => {
    if (position) pickedColor = each;
    else choices.update({ color: each });
    redraw();
  };
  const againstComputer = html`
    ${segments({
      label: t("play.level", { name: t(`play.level.${level}`) }),
      name: "level",
      options: LEVELS,
      value: level,
      text: String,
      onChange: (each) => choices.update({ level: each }),
    })}
    ${segments({ label: t("play.color"), options: COLORS, value: color, text: colorText, onChange: pickColor })}`;
  return html`<section class="card stack terms" aria-labelledby="terms-title">
    <h2 id="terms-title">${t(position ? "play-from-here" : "play.free")}</h2>
    ${position ? positionPreview(position) : nothing}
    ${segments({
      label: t("play.opponent"),
      options: /** @type {const} */ (["computer", "friend"]),
      value: opponent,
      text: (each) => t(`play.opponent.${each}`),
      onChange: (each) => choices.update({ opponent: each }),
    })}
    ${opponent === "computer" ? againstComputer : nothing}
    ${position ? nothing : boardChoice()}
    ${segments({
      label: t("play.clock"),
      options: Object.keys(CLOCKS),
      value: clock,
      text: (each) => (each === "none" ? t("play.clock.none") : each),
      onChange: (each) => choices.update({ clock: each }),
    })}
    ${button(t("play.start"), () => start().catch(complain), { kind: position ? "primary" : undefined })}
  </section>`;
}

/** @param {Situation} position */
const positionPreview = (position) =>
  html`<figure>
    ${smallBoard(position)}
    <figcaption class="hint">${t(`rule.${position.rule}`)} · ${t(`status.${position.turn}`)}</figcaption>
  </figure>`;

function boardChoice() {
  const { rule, size } = choices.value;
  return html`<div class="row">
    ${select({
      label: t("setup.rule"),
      options: RULES,
      value: rule,
      text: (each) => t(`rule.${each}`),
      onChange: (each) => choices.update({ rule: each }),
    })}
    ${select({
      label: t("setup.size"),
      options: SIZES,
      value: size,
      text: (each) => `${each}×${each}`,
      onChange: (each) => choices.update({ size: each }),
    })}
  </div>`;
}

/** @param {PlayPage} page */
export function replaceDialog(page) {
  /** @param {() => void} answer */
  const closeAnd = (answer) => () => {
    dialogById("replace").close();
    answer();
  };
  return dialog(
    "replace",
    t("play.replace"),
    html`<div class="stack">
      <p>${t("play.replace.about")}</p>
      <div class="row">
        ${button(
          t("play.continue"),
          closeAnd(() => page.turnTo(true)),
        )}
        ${button(
          t("new-game"),
          closeAnd(() => wanted && page.start(wanted)),
          { kind: "primary" },
        )}
      </div>
    </div>`,
  );
}
