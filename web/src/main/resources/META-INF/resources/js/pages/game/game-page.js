/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { ChatLine, Game, Point } from "../../shared/net/types.js" */
import { Board } from "../../shared/board/board.js";
import { samePoint } from "../../shared/board/notation.js";
import { me } from "../../shared/identity/identity.js";
import { marksOf } from "../../shared/replay/marks.js";
import { colorAt, Review } from "../../shared/replay/playback.js";
import { preferences } from "../../shared/settings/preferences.js";
import { t } from "../../shared/texts/texts.js";
import { announce, dismissToast, toast } from "../../shared/widgets/notices.js";
import { failureText, movesKept, tellNews, tellRefusal } from "./announcements.js";
import { LiveGame } from "./live.js";
import { extras, followTournament, lacksExtras, loadExtras } from "./on-demand.js";
import { followRatings } from "./ratings.js";
import { callForAttention, markUnread } from "./tabs.js";

/** Everything at one game's table: the live game, the board, and the review of its moves. */
export class Table {
  board = new Board((point) => this.#play(point));
  /** @type {import("./post-game.js").Aftermath | undefined} */
  aftermath;
  review = new Review(() => this.aftermath?.solver.clear());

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
    const { review, live } = this;
    const inReview = game.status === "over" || !review.atEnd;
    const position = review.position(inReview && preferences.value.numbers);
    if (!review.atEnd) return position;
    const { crosses, duds } = marksOf(game, game.size);
    if (game.result)
      return { ...position, duds, wins: game.result.line?.length ? [game.result.line] : [] };
    if (live.pending && game.stone) {
      position.stones.push({ ...live.pending, color: game.stone, pending: true });
    }
    const next = live.myTurn && !live.pending ? game.stone : null;
    const shown = { ...position, crosses, duds, zone: game.zone, next };
    return extras.renju?.over(live, game, shown) ?? shown;
  }

  /** @param {Point} point */
  #play(point) {
    const { live } = this;
    if (!live.game) return;
    if (live.game.moves.some((move) => samePoint(move, point))) return toast(t("code.occupied"));
    dismissToast();
    if (!extras.renju?.takesPoint(live, live.game, point)) live.play(point);
  }

  /** @type {(before: Game | null, game: Game, event: any) => void} */
  #onGame(before, game, event) {
    const moves = game.moves.map((point, i) => ({ color: colorAt(i), point }));
    this.review.record = { rule: game.rule, size: game.size, setup: [], moves };
    if (game.result && moves.length) this.#loadAftermath();
    followRatings(game);
    followTournament(game, event);
    if (lacksExtras(game)) return void loadExtras();
    if (!before) return;
    if (tellNews(before, game, event)) callForAttention();
    extras.renju?.tellNews(before, game);
    // A player who was looking back must not miss a move, or the end.
    const movedOn =
      before.status !== game.status ||
      movesKept(before, game) < Math.max(before.moves.length, moves.length);
    if (this.live.seat && movedOn) this.review.toEnd();
    if (this.live.seat && game.rematch && !before.rematch) location.assign(`/g/${game.rematch}`);
  }

  async #loadAftermath() {
    const loaded = await import("./post-game.js").catch(() => null);
    if (loaded) this.aftermath ??= new loaded.Aftermath(this.review);
  }

  /** @param {ChatLine} line */
  #onChat({ player, text }) {
    if (player.id === me().id) return;
    markUnread("chat");
    announce(`${player.name}: ${text}`);
  }
}
