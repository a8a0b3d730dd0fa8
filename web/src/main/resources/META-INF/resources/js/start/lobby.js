/** @import { Summary } from "../site/types.js" */
import { Link } from "../site/link.js";
import { html } from "../site/lit.js";
import { redraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { mySeat } from "../site/words.js";
import { listing } from "./listing.js";

/** @type {{challenges: Summary[], games: Summary[]} | null} */
let lobby = null;

const link = new Link("/ws/lobby", {
  hello: () => ({}),
  onMessage: (message) => {
    if (message.type !== "lobby") return;
    lobby = message;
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
      games: lobby?.challenges ?? null,
      trouble,
      badge: (game) =>
        mySeat(game)
          ? html`<span class="badge">${t("list.waiting")}</span>`
          : html`<span class="badge urgent">${t("list.play")}</span>`,
    }),
    listing({
      name: "watch",
      games: lobby?.games ?? null,
      trouble,
      badge: ({ plies }) => html`<span class="badge">${t("list.move", { ply: plies + 1 })}</span>`,
    }),
  ];
}
