/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Color } from "../../shared/net/types.js" */
/** @import { LocalGame, Terms } from "./game.js" */
/** @import { Hint } from "./hint.js" */
import { Board } from "../../shared/board/board.js";
import { marksOf } from "../../shared/replay/marks.js";
import { moveText, Playback } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { sound } from "../../shared/settings/sounds.js";
import { clockFace, lowMs } from "../../shared/table/table.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { announce, complain, dismissToast } from "../../shared/widgets/notices.js";
import { CurrentGame } from "./current-game.js";
import {
  afterUndo,
  isClockRunning,
  isComputersTurn,
  recordOf,
  seatOf,
  situationOf,
  turnOf,
} from "./game.js";
import { hintFor } from "./hint.js";
import { Lesson } from "./lesson.js";
import { headline, hintText, resultText } from "./words.js";

const TICK_MS = 100;

/** The page's state: the game, the board, and whether that or the choice of opponent is on show. */
export class PlayPage {
  current = new CurrentGame((before, game) => this.#onGame(before, game));
  board = new Board((point) => {
    dismissToast();
    this.current.play(point);
  });
  playback = new Playback();
  /** @type {"play" | "moves"} */
  tab = "play";
  /** @type {(Hint & {shown: boolean}) | null} `shown` once the point is, after the threat's name */
  hint = null;
  resigning = false;
  /** @type {Lesson | null} what a game that was lost to the computer has to teach */
  lesson = null;
  #clockShown = "";

  constructor() {
    if (this.current.game) this.playback.record = recordOf(this.current.game);
    document.addEventListener("visibilitychange", () => this.#follow());
    addEventListener("pagehide", () => this.current.show(false));
    addEventListener("pageshow", () => this.#follow());
    addEventListener("popstate", () => this.#follow());
    addEventListener("online", () => this.current.fault && this.current.resume());
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** The game, unless the choice of opponent is on show. The Back button leads from one to the other. */
  get game() {
    return history.state?.atBoard ? this.current.game : null;
  }

  /** @type {(atBoard: boolean, how?: "pushState" | "replaceState") => void} */
  turnTo(atBoard, how = "pushState") {
    history[how]({ atBoard }, "", "/play");
    scrollTo(0, 0);
    this.#follow();
  }

  /** @type {(terms: Terms, how?: "pushState" | "replaceState") => void} */
  start(terms, how) {
    this.current.start(terms);
    if (!this.game) this.turnTo(true, how);
  }

  /** @type {(game: LocalGame) => Position} */
  position(game) {
    const { playback, hint } = this;
    const { judgement, pending } = this.current;
    const inReview = !!game.result || !playback.atEnd;
    const position = playback.position(inReview && preferences.value.numbers);
    if (!playback.atEnd) return position;
    const turn = turnOf(game);
    const forbidden = judgement?.forbidden.filter(({ color }) => !game.result && color === turn);
    const marks = judgement && marksOf({ ...judgement, forbidden: forbidden ?? [] }, position.rows);
    if (game.result)
      return { ...position, ...marks, wins: game.result.line ? [game.result.line] : [] };
    if (pending) position.stones.push({ ...pending, color: turn, pending: true });
    const offers = hint?.shown && hint.point ? [{ ...hint.point, color: turn }] : [];
    return { ...position, ...marks, offers, next: pending || isComputersTurn(game) ? null : turn };
  }

  /** @type {(game: LocalGame, color: Color) => {low: boolean, text: string} | null} */
  clock({ clock }, color) {
    if (!clock) return null;
    const ms = this.current.leftMs(color);
    const low = ms < lowMs(clock);
    return { low, text: clockFace(ms, low) };
  }

  undo() {
    this.current.change(afterUndo);
  }

  /** The first press names the threat, and the second shows the point. @param {LocalGame} game */
  async askForHint(game) {
    if (this.hint) this.hint.shown = true;
    else {
      const hint = await hintFor(situationOf(game)).catch(complain);
      if (!hint || JSON.stringify(game.moves) !== JSON.stringify(this.game?.moves)) return;
      this.hint = { ...hint, shown: false };
      this.current.change((now) => ({ ...now, helped: true }));
    }
    announce(hintText(game, this.hint));
    redraw();
  }

  #follow() {
    this.current.show(!!this.game && !document.hidden);
    this.#seekLesson();
    redraw();
  }

  #seekLesson() {
    const { game } = this;
    if (game?.computer && game.result?.winner === game.computer.color && game.moves.length > 1)
      this.lesson ??= new Lesson(game);
  }

  /** @type {(before: LocalGame | null, game: LocalGame) => void} */
  #onGame(before, game) {
    this.lesson?.stop();
    this.hint = this.lesson = null;
    this.resigning = false;
    this.playback.record = recordOf(game);
    this.playback.toEnd();
    this.#seekLesson();
    if (document.hidden) return;
    const added = before?.seed === game.seed ? game.moves.length - before.moves.length : null;
    const last = this.playback.record.moves.at(-1);
    if (added === null || game.result) this.tab = "play";
    if (added === null) {
      sound("start");
      announce(headline(game));
    } else if (added < 0) {
      announce(t(added < -1 ? "news.takeback.several" : "news.takeback", { stones: -added }));
    } else if (added && last) {
      sound("stone");
      announce(moveText(last, game.start.size));
    }
    if (!game.result) return;
    const { winner } = game.result;
    sound(winner && winner === (seatOf(game) ?? winner) ? "win" : "end");
    announce(`${headline(game)}. ${resultText(game)}`);
  }

  #tick() {
    const { game } = this;
    if (!game || !isClockRunning(game)) return;
    const turn = turnOf(game);
    if (!this.current.leftMs(turn)) return this.current.change((now) => now);
    const reading = this.clock(game, turn);
    if (reading?.text === this.#clockShown) return;
    // Tenths appear when time gets low.
    if (reading?.low && !this.#clockShown.includes(".") && !isComputersTurn(game)) {
      sound("low");
      announce(t("clock.low", { seconds: Math.round(this.current.leftMs(turn) / 1000) }));
    }
    this.#clockShown = reading?.text ?? "";
    redraw();
  }
}
