/** @import { Fault, Summary } from "../../shared/net/types.js" */

import { mySeat, outcomeText } from "../../shared/game/words.js";
import { me, requestInSession } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw, focusOn, redraw } from "../../shared/view/screen.js";
import { pageInAddress, pager } from "../../shared/widgets/cards.js";
import { toast } from "../../shared/widgets/notices.js";
import { button } from "../../shared/widgets/widgets.js";
import { listing } from "./listing.js";

const GATHER_NEWS_MS = 100;
/** Other games lie below, so the list starts short. start.css has this too. */
const ROWS_WHILE_FOLDED = 5;

/** @type {{games: Summary[], page: number, more: boolean} | null} */
let shown = null;
/** @type {Fault | null} */
let trouble = null;
let wantedPage = pageInAddress() || 1;
let owner = me().id;

export function followMyGames() {
  let soon = 0;
  // A feed that opens says several things at once.
  addEventListener("news", () => {
    clearTimeout(soon);
    soon = setTimeout(() => load(wantedPage), GATHER_NEWS_MS);
  });
  addEventListener("identity", () => {
    if (owner && owner !== me().id) {
      shown = null;
      wantedPage = 1;
      history.replaceState(null, "", location.pathname);
    }
    owner = me().id;
    load(wantedPage);
  });
  load(wantedPage);
}

/** The first of my games in which it is my turn. */
export const waitingGame = () =>
  shown?.games.find((game) => game.turn && game.turn === mySeat(game));

/** @param {boolean} offline which the page says already */
export const myGames = (offline) =>
  listing({
    name: "mine",
    games: shown?.games,
    trouble: trouble && !offline ? explain(trouble) : "",
    badge,
    footer: shown ? [unfolder(shown.games.length), pager(shown, turnTo)] : nothing,
  });

/** @param {Summary} game */
function badge(game) {
  const seat = mySeat(game);
  if (seat && game.turn === seat) return { text: t("status.mine"), urgent: true };
  const open = t(game.turn ? "status.theirs" : "list.waiting");
  return { text: game.result ? outcomeText(game.result, seat) : open };
}

/**
 * A list whose address names no page is still folded.
 * @param {number} count
 */
function unfolder(count) {
  if (pageInAddress() || count <= ROWS_WHILE_FOLDED) return nothing;
  const unfold = () => {
    history.replaceState(null, "", "?page=1");
    afterDraw(() => focusOn(`.mine li:nth-child(${ROWS_WHILE_FOLDED + 1}) a`));
  };
  return html`<div class="unfolder row">${button(t("list.more"), unfold)}</div>`;
}

/** @param {number} page */
async function turnTo(page) {
  await load(page);
  if (shown?.page === page) {
    history.replaceState(null, "", `?page=${page}`);
    afterDraw(() => document.querySelector(".mine")?.scrollIntoView());
  } else if (trouble) {
    wantedPage = shown?.page ?? 1;
    toast(explain(trouble));
  }
}

/** @param {number} page */
async function load(page) {
  if (!me().id) return;
  wantedPage = page;
  const asker = me().id;
  try {
    const answer = await requestInSession("GET", `/players/me/games?page=${page}`);
    if (page === wantedPage && asker === me().id) shown = answer;
    trouble = null;
  } catch (error) {
    trouble = faultOf(error);
  }
  redraw();
}
