import { Link } from "../site/link.js";
import { html } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { mySeat } from "../site/words.js";
import { listing } from "./listing.js";
import { SteadyList } from "./steady-list.js";

const challenges = new SteadyList(".challenges");
const games = new SteadyList(".watch");

const link = new Link("/ws/lobby", {
  hello: () => ({}),
  onMessage: (message) => {
    if (message.type !== "lobby") return;
    challenges.update(message.challenges);
    games.update(message.games);
    redraw();
  },
  onStatus: redraw,
});

export const lobbyIsLost = () => link.status === "lost";

export function lobbyLists() {
  const trouble = lobbyIsLost() ? t("code.offline") : "";
  return [
    listing({
      name: "challenges",
      games: challenges.rows,
      trouble,
      badge: (game) =>
        mySeat(game)
          ? html`<span class="badge">${t("list.waiting")}</span>`
          : html`<span class="badge urgent">${t("list.play")}</span>`,
    }),
    listing({
      name: "watch",
      games: games.rows,
      trouble,
      badge: ({ plies }) => html`<span class="badge">${t("list.move", { ply: plies + 1 })}</span>`,
    }),
  ];
}
