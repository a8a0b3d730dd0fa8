import { html } from "../../shared/view/lit.js";
import { pager } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { requestAsOperator } from "./operator.js";

/**
 * One of the operator's lists, a page at a time.
 * @template T
 */
export class Paged {
  #page = 1;
  /** @type {Remote<{rows: T[], page: number, more: boolean}>} */
  #shown;

  /**
   * @param {string} path
   * @param {string} member of the answer, which holds the rows
   */
  constructor(path, member) {
    this.#shown = new Remote(async () => {
      const answer = await requestAsOperator("GET", `${path}?page=${this.#page}`);
      return { ...answer, rows: answer[member] };
    });
  }

  load(page = this.#page) {
    this.#page = page;
    return this.#shown.load();
  }

  /** @type {(row: (item: T) => unknown, empty: string) => unknown} */
  view(row, empty) {
    return this.#shown.view((shown) => [
      shown.rows.length
        ? html`<ul class="rows" data-live>${shown.rows.map(row)}</ul>`
        : html`<p class="empty">${empty}</p>`,
      pager(shown, (page) => this.load(page)),
    ]);
  }
}
