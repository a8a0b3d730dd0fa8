import { Link } from "../site/link.js";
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
        mySeat(game) ? { text: t("list.waiting") } : { text: t("list.play"), urgent: true },
    }),
    listing({
      name: "watch",
      games: games.rows,
      trouble,
      badge: ({ plies }) => ({ text: t("list.move", { ply: plies + 1 }) }),
    }),
  ];
}
