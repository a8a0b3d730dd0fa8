// What the page adds for a game with days for a move.
/** @import { Position } from "../../../shared/board/drawing.js" */
/** @import { Game, Point } from "../../../shared/net/types.js" */
/** @import { LiveGame } from "../live.js" */

import { findAt, pointName } from "../../../shared/board/notation.js";
import { mySeat } from "../../../shared/game/words.js";
import { pending } from "../../../shared/inbox/pending.js";
import { forbiddenText } from "../../../shared/replay/marks.js";
import { colorAt } from "../../../shared/replay/playback.js";
import { notifyOffer } from "../../../shared/settings/notifications.js";
import { t } from "../../../shared/texts/texts.js";
import { html, nothing } from "../../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../../shared/view/screen.js";
import { toast } from "../../../shared/widgets/notices.js";
import { question as ask, button } from "../../../shared/widgets/widgets.js";
import { addLine, countLines, loadLines, openPlans } from "./plans.js";
import { Trial } from "./trial.js";

export { about, clock, remark } from "./time.js";

const REDRAW_EVERY_MS = 15_000;
/** A page that is left in front on a desk must not keep the notifications from its player's phone. */
const IDLE_AFTER_MS = 180_000;

/** @type {Point | null} the move that waits to be confirmed */
let picked = null;
/** @type {Trial | null} */
let trial = null;
/** @type {string | null} the position, and whose turn it was, when the game was last seen */
let seen = null;

document.head.append(
  Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/css/slow.css" }),
);
setInterval(redraw, REDRAW_EVERY_MS);

/**
 * Hears of each new state. What was picked or tried belongs to one position.
 * @param {LiveGame} live
 */
export function follow(live) {
  const { game, seat, myTurn } = live;
  if (!game) return;
  if (seen === null) watchForIdleness(live);
  const now = JSON.stringify([game.moves, game.phase, game.status, seat, myTurn]);
  if (now === seen) return;
  seen = now;
  picked = trial = null;
  if (seat && game.status === "playing") loadLines(game);
}

/** @param {LiveGame} live */
function watchForIdleness(live) {
  let timer = 0;
  const stir = () => {
    live.setHidden(document.hidden);
    clearTimeout(timer);
    timer = setTimeout(() => live.setHidden(true), IDLE_AFTER_MS);
  };
  for (const input of ["pointerdown", "pointermove", "keydown", "focus"])
    addEventListener(input, stir);
  stir();
}

/** @type {(live: LiveGame, game: Game, position: Position) => Position} */
export function over(_live, game, position) {
  if (trial) return trial.over(position);
  const color = colorAt(game.moves.length);
  const stones = picked
    ? [...position.stones, { ...picked, color, pending: true }]
    : position.stones;
  return { ...position, stones, drafting: true };
}

/**
 * A press on the board tries a move, or picks the one to confirm. Renju's steps take the rest.
 * @type {(live: LiveGame, game: Game, point: Point) => boolean}
 */
export function takesPoint(_live, game, point) {
  if (trial) trial.place(point);
  else if (game.phase === "fifths") return false;
  else if (game.phase === "pick" && !findAt(game.fifths?.points, point)) return false;
  else pick(game, point);
  return true;
}

/** @type {(game: Game, point: Point) => void} */
function pick(game, point) {
  const forbidden = findAt(game.forbidden, point);
  if (forbidden) return toast(forbiddenText(forbidden, game.size));

  trial = null;
  picked = point;
  afterDraw(() => focusOn(".actions .question:last-child .primary"));
}

function clear() {
  picked = trial = null;
  redraw();
}

/**
 * What takes the place of the usual buttons, or null.
 * @type {(live: LiveGame, game: Game) => unknown}
 */
export function question(live, game) {
  if (trial) return trialControls(live, game, trial);
  const point = picked;
  if (!point) return null;
  const play = () => {
    clear();
    if (game.phase === "pick") live.act({ type: "pick", ...point }, "renju.pick");
    else live.play(point);
  };
  return ask(
    t("slow.sure"),
    button(t("slow.play", { point: pointName(point, game.size) }), play, { kind: "primary" }),
    button(t("cancel"), clear),
  );
}

/** @type {(live: LiveGame, game: Game, trial: Trial) => unknown} */
function trialControls(live, game, tried) {
  const { moves } = tried;
  const canReply = !live.myTurn && game.phase === "play";
  const keep = async () => {
    if (await addLine(game, moves)) tried.restart();
  };
  const use = () => {
    if (canReply)
      return button(t("trial.keep"), keep, { disabled: !moves.length || moves.length % 2 > 0 });
    return live.myTurn && game.stone && game.phase !== "fifths" && moves.length
      ? button(t("slow.play", { point: pointName(moves[0], game.size) }), () =>
          pick(game, moves[0]),
        )
      : nothing;
  };
  return html`<div class="trial">${ask(
    t(canReply ? "trial.hint.waiting" : "trial.hint"),
    button(t("trial.undo"), () => tried.undo(), { disabled: !moves.length }),
    use(),
    button(t("trial.done"), clear),
  )}</div>`;
}

/**
 * The row above the usual buttons. A player who has to wait is first offered notifications.
 * @type {(live: LiveGame, game: Game) => unknown}
 */
export function controls(live, game) {
  const next = nextGame(game);
  if (game.status === "over") return next ? html`<div class="row">${next}</div>` : nothing;
  const offer = !live.myTurn && !Object.values(game.offers).some(Boolean) && notifyOffer();
  if (offer || game.status === "waiting") return offer || nothing;
  const tryMoves = () => {
    trial = new Trial(game);
    afterDraw(() => focusOn(".board"));
  };
  const count = countLines();
  return html`<div class="row slow-tools">
    ${button(t("trial"), tryMoves, { disabled: !!live.pending })}
    ${button(count ? t("slow.plan.count", { count }) : t("slow.plan"), () => openPlans(live))}
    ${next}
  </div>`;
}

/**
 * A link to the slow game whose deadline is nearest, of those that wait for my move.
 * @param {Game} game
 */
function nextGame({ id }) {
  const due = pending.games
    .filter((game) => game.id !== id && game.deadline && game.turn === mySeat(game))
    .sort((one, other) => Date.parse(one.deadline ?? "") - Date.parse(other.deadline ?? ""));
  if (!due.length) return null;
  return html`<a class="button" data-id=${due[0].id} href="/g/${due[0].id}">${t("slow.next", { count: due.length })}</a>`;
}
