/** @import { Fault } from "../net/types.js" */
/** @import { GameRecord, Playback } from "../replay/playback.js" */
/** @import { Solver } from "./solver.js" */
/** @import { MissedWin } from "./types.js" */
import { faultOf } from "../net/api.js";
import { explain, t } from "../texts/texts.js";
import { html, nothing } from "../view/lit.js";
import { redraw } from "../view/screen.js";
import { button } from "../widgets/widgets.js";
import { askEngine } from "./engine.js";

/** Someone who leafs through a file of games should not start a search for each. */
const SETTLE_MS = 400;

/** The forced wins that the players of a finished game let go. */
export class MissedWins {
  /** @type {MissedWin[]} */
  all = [];

  /** @type {{searching?: boolean, complete?: boolean, fault?: Fault} | null} */
  #search = null;
  /** @type {number | undefined} */
  #plies;
  #playback;
  #solver;

  /**
   * @param {Playback} playback
   * @param {Solver} solver shows the line of a win that is picked
   */
  constructor(playback, solver) {
    this.#playback = playback;
    this.#solver = solver;
  }

  /**
   * Looks through the record that is under review now.
   * @param {number} [plies] how many of its moves are legal, if not all
   */
  find(plies) {
    this.#plies = plies;
    const { record } = this.#playback;
    const search = { searching: true };
    const legal = { ...record, moves: record.moves.slice(0, plies) };
    this.all = [];
    this.#search = search;
    setTimeout(() => this.#search === search && this.#ask(legal), SETTLE_MS);
    redraw();
  }

  view() {
    if (!this.#search) return nothing;
    const { searching, complete, fault } = this.#search;
    if (searching) return html`<p class="hint">${t("missed.searching")}</p>`;
    if (fault) {
      return html`<p class="hint">${explain(fault)}</p>${button(t("missed.retry"), () => this.find(this.#plies))}`;
    }
    /** @param {MissedWin} win */
    const pick = (win) =>
      button(t("missed.at", { ply: win.ply, color: t(`color.${win.color}`) }), () => {
        this.#playback.goTo(win.ply - 1);
        this.#solver.show(win);
      });
    return html`<div class="missed-wins">
      <p class="hint">
        ${t(this.all.length ? "missed.some" : "missed.none")} ${complete ? "" : t("missed.partial")}
      </p>
      ${this.all.map(pick)}
      ${complete ? nothing : button(t("missed.retry"), () => this.find(this.#plies))}
    </div>`;
  }

  /** @param {GameRecord} record */
  async #ask(record) {
    const search = this.#search;
    const { missed, ...outcome } = await askEngine((engine) => engine.missedWins(record)).catch(
      (error) => ({ missed: [], fault: faultOf(error) }),
    );
    if (search !== this.#search) return;
    this.all = missed;
    this.#search = outcome;
    redraw();
  }
}
