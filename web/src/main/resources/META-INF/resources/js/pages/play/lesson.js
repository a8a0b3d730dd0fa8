/** @import { Motif } from "../../shared/engine/words.js" */
/** @import { Review } from "../../shared/engine/types.js" */
/** @import { LocalGame } from "./game.js" */
import { onDevice } from "../../shared/engine/on-device.js";
import { ordinaryGame } from "../../shared/engine/played-game.js";
import { motifText } from "../../shared/engine/words.js";
import { faultOf } from "../../shared/net/api.js";
import { moveText } from "../../shared/replay/playback.js";
import { t } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { announce } from "../../shared/widgets/notices.js";
import { recordOf, seatOf } from "./game.js";

const SLICE_MS = 300;
/** A slow browser says what it has by then. The losing move is among the first things found. */
const LONGEST_MS = 8000;

/** The review's one sentence about a lost game, and the shape to learn from it. */
export class Lesson {
  searching = true;
  /** @type {{ply: number, motif: Motif | null} | null} null if no losing move was found */
  found = null;
  #game;

  /** @param {LocalGame} game */
  constructor(game) {
    this.#game = game;
    this.#search()
      .catch(faultOf)
      .finally(() => {
        this.stop();
        redraw();
      });
  }

  get text() {
    if (!this.found) return "";
    const { ply, motif } = this.found;
    const { moves, size } = recordOf(this.#game);
    const blanks = { ply, move: moveText(moves[ply - 1], size) };
    return motif
      ? t("play.lost.allowed", { ...blanks, motif: motifText(motif) })
      : t("play.lost", blanks);
  }

  stop() {
    this.searching = false;
  }

  async #search() {
    const game = ordinaryGame(recordOf(this.#game));
    const until = performance.now() + LONGEST_MS;
    /** @type {Review} */
    let review;
    do {
      review = await onDevice.review(game, SLICE_MS);
      if (!this.searching) return;
    } while (!review.complete && performance.now() < until);
    const move = review.moves[(review.lostAt ?? 0) - 1];
    // Someone who resigns a won game made no losing move.
    if (move?.color !== seatOf(this.#game)) return;
    this.found = { ply: move.ply, motif: move.allowed?.motif ?? null };
    announce(this.text);
  }
}
