/** @import { Row } from "../../shared/players/game-rows.js" */
import { redraw } from "../../shared/view/screen.js";

/** Long enough to see that a row has gone, and seldom enough that rows mostly stand still. */
const TIDY_AFTER_MS = 3000;
/** A pointer that was left on the list must not make it grow for ever. */
const MOST_ROWS = 100;

/**
 * A live list whose rows keep their places: a game that goes is marked so, and a new one comes
 * last. The list takes the server's order again when no pointer or focus is on it.
 */
export class SteadyList {
  /** @type {Row[] | null} */
  rows = null;

  /** @type {Row[]} */
  #latest = [];
  #selector;
  #tidying = 0;

  /** @param {string} selector of the list's element */
  constructor(selector) {
    this.#selector = selector;
  }

  /** @param {Row[]} games */
  update(games) {
    const fresh = new Map(games.map((game) => [game.id, game]));
    const kept = (this.rows ?? []).map((row) => fresh.get(row.id) ?? { ...row, gone: true });
    for (const { id } of kept) fresh.delete(id);
    this.#latest = games;
    this.rows = [...kept, ...fresh.values()].slice(0, MOST_ROWS);
    this.#tidying ||= setInterval(() => this.#tidy(), TIDY_AFTER_MS);
  }

  #tidy() {
    // A touch screen goes on hovering where it was last tapped.
    const inUse = matchMedia("(hover: hover)").matches
      ? ":hover, :focus-visible"
      : ":focus-visible";
    if (document.querySelector(`${this.#selector} :is(a, button):is(${inUse})`)) return;
    clearInterval(this.#tidying);
    this.#tidying = 0;
    this.rows = this.#latest;
    redraw();
  }
}
