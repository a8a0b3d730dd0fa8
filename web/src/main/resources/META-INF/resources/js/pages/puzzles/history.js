// The player's first tries, and those that wait for a retry.
/** @import { FirstTry, Puzzle } from "../../shared/puzzle/types.js" */
import { stonePaints } from "../../shared/board/drawing.js";
import { smallBoard } from "../../shared/board/small.js";
import { me, recognised, requestInSession } from "../../shared/identity/identity.js";
import { t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { ago, pageInAddress, pager } from "../../shared/widgets/cards.js";
import { Remote } from "../../shared/widgets/remote.js";
import { segments } from "../../shared/widgets/widgets.js";
import { changeText, figures, modes } from "./standing.js";

/** @typedef {{puzzle: Puzzle, firstTry: FirstTry, change: number, mended: boolean, playedAt: string}} Try */

const filter = () =>
  new URLSearchParams(location.search).get("history") === "unsolved" ? "unsolved" : "all";

/** @type {(unsolved: boolean, page: number) => Promise<{tries: Try[], page: number, more: boolean}>} */
export async function fetchTries(unsolved, page) {
  await recognised;
  if (!me().id) return { tries: [], page: 1, more: false };
  return requestInSession("GET", `/puzzles/history?unsolved=${unsolved}&page=${page}`);
}

export const tries = new Remote(() => fetchTries(filter() === "unsolved", pageInAddress() || 1));

/** @type {(shown: string, page: number) => Promise<void>} */
function turnTo(shown, page) {
  history.replaceState(null, "", `?history=${shown}&page=${page}`);
  return tries.load();
}

export const historyPage = () => html`<main class="puzzle-history">
  <h1>${t("puzzle.history")}</h1>
  <div class="card stack">${modes()}${figures()}</div>
  ${segments({
    label: t("puzzle.history.show"),
    options: /** @type {const} */ (["all", "unsolved"]),
    value: filter(),
    text: (each) => t(`puzzle.history.${each}`),
    onChange: (each) => turnTo(each, 1),
  })}
  ${tries.view((shown) => [
    shown.tries.length ? html`<ul class="tries">${shown.tries.map(item)}</ul>` : empty(),
    pager(shown, (page) => turnTo(filter(), page)),
  ])}
  ${stonePaints}
</main>`;

const empty = () => html`<div class="card stack none">
  <p>${t(`puzzle.history.${filter()}.empty`)}</p>
  <a class="button primary" href="/puzzles">${t("puzzle.more")}</a>
</div>`;

/** @param {Try} past */
function item({ puzzle, firstTry, change, mended, playedAt }) {
  const open = firstTry !== "solved" && !mended;
  return html`<li><a class="card" href="/puzzles?id=${puzzle.id}${open ? "&retry" : ""}">
    ${smallBoard(puzzle.size, puzzle.moves)}
    <b class=${open ? "warning" : "good"}>${t(`puzzle.try.${mended ? "mended" : firstTry}`)}
      ${change ? changeText(change) : nothing}</b>
    <small class="hint">${t(`rule.${puzzle.rule}`)} · ${puzzle.rating} · ${ago(playedAt)}</small>
    ${open ? html`<span class="again">${t("retry")}</span>` : nothing}
  </a></li>`;
}
