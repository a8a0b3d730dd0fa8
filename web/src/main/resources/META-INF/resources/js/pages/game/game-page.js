/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { ChatLine, Game, Point } from "../../shared/net/types.js" */
import { Board } from "../../shared/board/board.js";
import { samePoint } from "../../shared/board/notation.js";
import { me } from "../../shared/identity/identity.js";
import { marksOf } from "../../shared/replay/marks.js";
import { colorAt, Playback } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { t } from "../../shared/texts/texts.js";
import { announce, dismissToast, toast } from "../../shared/widgets/notices.js";
import { failureText, movesKept, tellNews, tellRefusal } from "./announcements.js";
import { LiveGame } from "./live.js";
import { followRatings, followTournament, lacksCode, loadCode, onDemand } from "./on-demand.js";
import { callForAttention, markUnread } from "./tabs.js";

/** The page's state: the live game, the board, and the move that is on show. */
export class GamePage {
  board = new Board((point) => this.#play(point));
  /** @type {import("./post-game.js").PostGame | undefined} */
  postGame;
  playback = new Playback(() => this.postGame?.solver.clear());

  /** @param {string} id */
  constructor(id) {
    this.live = new LiveGame(id, {
      onGame: (before, game, event) => this.#onGame(before, game, event),
      onChat: (line) => this.#onChat(line),
      onRefusal: (fault, move) => tellRefusal(this.live.game, fault, move),
      onFailure: (failure) => toast(failureText(failure)),
    });
  }

  /** Whether I have a seat in a game that is going on. */
  get playing() {
    return this.live.seat !== null && this.live.game?.status === "playing";
  }

  /**
   * @param {Game} game
   * @returns {Position}
   */
  position(game) {
    const { playback, live } = this;
    const inReview = game.status === "over" || !playback.atEnd;
    const position = playback.position(inReview && preferences.value.numbers);
    if (!playback.atEnd) return position;
    const { crosses, nonWins } = marksOf(game, game.size);
    if (game.result)
      return { ...position, nonWins, wins: game.result.line?.length ? [game.result.line] : [] };
    if (live.pending && game.stone) {
      position.stones.push({ ...live.pending, color: game.stone, pending: true });
    }
    const next = live.myTurn && !live.pending ? game.stone : null;
    const shown = { ...position, crosses, nonWins, zone: game.zone, next };
    const stepped = onDemand.renju?.over(live, game, shown) ?? shown;
    return onDemand.slow?.over(live, game, stepped) ?? stepped;
  }

  /** @param {Point} point */
  #play(point) {
    const { live } = this;
    const { game } = live;
    if (!game) return;
    if (game.moves.some((move) => samePoint(move, point))) return toast(t("code.occupied"));
    dismissToast();
    const { slow, renju } = onDemand;
    if (![slow, renju].some((part) => part?.takesPoint(live, game, point))) live.play(point);
  }

  /** @type {(before: Game | null, game: Game, event: any) => void} */
  #onGame(before, game, event) {
    const moves = game.moves.map((point, i) => ({ color: colorAt(i), point }));
    this.playback.record = { rule: game.rule, size: game.size, setup: [], moves };
    const linkedPly = !before && /[?&]ply=(\d+)/.exec(location.search);
    if (linkedPly) this.playback.goTo(Number(linkedPly[1]));
    if (game.result && moves.length) this.#loadPostGame();
    followRatings(game);
    followTournament(game, event);
    if (lacksCode(game)) return void loadCode(this.live, game);
    onDemand.slow?.follow(this.live);
    if (!before) return;
    if (tellNews(before, game, event)) callForAttention();
    onDemand.renju?.tellNews(before, game);
    // A player who was looking back must not miss a move, or the end.
    const movedOn =
      before.status !== game.status ||
      movesKept(before, game) < Math.max(before.moves.length, moves.length);
    if (this.live.seat && movedOn) this.playback.toEnd();
    if (this.live.seat && game.rematch && !before.rematch) location.assign(`/g/${game.rematch}`);
  }

  async #loadPostGame() {
    const loaded = await import("./post-game.js").catch(() => null);
    if (loaded) this.postGame ??= new loaded.PostGame(this.playback);
  }

  /** @param {ChatLine} line */
  #onChat({ player, text }) {
    if (player.id === me().id) return;
    markUnread("chat");
    announce(`${player.name}: ${text}`);
  }
}
