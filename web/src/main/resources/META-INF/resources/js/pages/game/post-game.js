// The solver and the ways to study a game, which are fetched only once that game is over.
/** @import { Position } from "../../shared/board/drawing.js" */
/** @import { Playback } from "../../shared/replay/playback.js" */
/** @import { Game } from "../../shared/net/types.js" */
import { MissedWins } from "../../shared/engine/missed-wins.js";
import { Solver } from "../../shared/engine/solver.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";

export class PostGame {
  solver = new Solver();
  #playback;

  /** @param {Playback} playback */
  constructor(playback) {
    this.#playback = playback;
    this.missed = new MissedWins(playback, this.solver);
    this.missed.find();
    // The copy of the site for offline use has waited for the game to end.
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-copy"));
  }

  /** @type {(game: Game, position: Position) => unknown} */
  view(game, position) {
    const { atEnd, turn, ply } = this.#playback;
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
