// The solver and the ways to study a game, which are fetched only once that game is over.
/** @import { Position } from "../board/drawing.js" */
/** @import { Review } from "../review/review.js" */
/** @import { Game } from "../site/types.js" */
import { MissedWins } from "../review/missed-wins.js";
import { Solver } from "../review/solver.js";
import { html, nothing } from "../site/lit.js";
import { t } from "../site/texts.js";

export class Aftermath {
  solver = new Solver();
  #review;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    this.missed = new MissedWins(review, this.solver);
    this.missed.find();
  }

  /** @type {(game: Game, position: Position) => unknown} */
  view(game, position) {
    const { atEnd, turn, ply } = this.#review;
    const decided = atEnd && game.result?.reason === "five";
    return html`<div class="analysis">
      <div class="row">
        <a class="button to-review" href="/review?game=${game.id}">${t("to-review")}</a>
        <a class="button" href="/analysis?game=${game.id}&ply=${ply}">${t("to-analysis")}</a>
      </div>
      ${decided ? nothing : this.solver.view(position, game.rule, [turn])}
      ${this.missed.view()}
    </div>`;
  }
}
