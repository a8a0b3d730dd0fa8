/** @import { ChatLine, Color, Game } from "../../shared/net/types.js" */
/** @import { LiveGame } from "./live.js" */
/** @import { ChatLog, Unsent } from "./chat-log.js" */

import { COLORS } from "../../shared/game/words.js";
import { me } from "../../shared/identity/identity.js";
import { flagButton, playerName } from "../../shared/players/players.js";
import { explain, t } from "../../shared/texts/texts.js";
import { html, nothing } from "../../shared/view/lit.js";
import { afterDraw } from "../../shared/view/screen.js";
import { button, checkbox, chip, iconButton, onSubmit } from "../../shared/widgets/widgets.js";

const LONGEST_LINE = 200;
/** A reader who has scrolled further up than this is left where they are. */
const FOLLOW_WITHIN_PX = 80;

let followed = "";
/** A line above the chat takes room from it, which must not hide its newest message. */
const resizes = new ResizeObserver(scrollToNewest);

/**
 * @param {LiveGame} live
 * @param {Game} game
 */
export function chat(live, game) {
  const { seat, chat: log, acting } = live;
  const lines = log.lines(game);
  follow(lines.at(-1), log.unsent);
  const title = t(seat ? "chat.players" : "chat.watchers");
  const muted = !!seat && (acting?.muted ?? game.muted[seat]);
  const mute = () => live.act({ type: "mute", muted: !muted }, "chat.mute");
  /** @param {Color} color */
  const flag = (color) => {
    const shown = flagButton(game.players[color], game.id);
    return seat || shown === nothing ? shown : [chip(color), shown];
  };
  /** @param {HTMLInputElement} field */
  const say = (field) => {
    if (field.value.trim()) log.say(field.value.trim());
    field.value = "";
  };
  return html`<section class="chat card" aria-labelledby="chat-title">
    <div class="chat-head">
      <h2 id="chat-title">${title}</h2>
      ${seat ? checkbox(t("chat.mute"), muted, mute) : nothing}
      ${COLORS.map(flag)}
    </div>
    <div class="chat-lines" tabindex="0" role="group" aria-labelledby="chat-title">
      ${lines.map((each) => line(each, game))}${log.unsent.map((each) => unsentLine(log, each))}
      ${lines.length || log.unsent.length ? nothing : html`<p class="hint">${t("chat.empty")}</p>`}
    </div>
    <form class="inline" @submit=${onSubmit(say)}>
      <input maxlength=${LONGEST_LINE} autocomplete="off" enterkeyhint="send"
        aria-label=${t("chat.say")} placeholder=${t("chat.say")} />
      <button>${t("chat.send")}</button>
    </form>
  </section>`;
}

export function scrollToNewest() {
  const box = document.querySelector(".chat-lines");
  if (!box) return;
  box.scrollTop = box.scrollHeight;
  resizes.observe(box);
}

/** @type {(line: ChatLine, game: Game) => unknown} */
const line = ({ player, text }, game) =>
  html`<p class=${player.id === me().id ? "mine" : ""}>
    <span>${playerName(player)} <bdi>${text}</bdi></span>${flagButton(player, game.id)}
  </p>`;

/** @type {(log: ChatLog, line: Unsent) => unknown} */
const unsentLine = (log, { ref, text, fault }) =>
  html`<div class="unsent">
    <span><bdi>${text}</bdi> <small class=${fault ? "warning" : ""}>${t(fault ? "chat.unsent" : "sending")}
      ${fault?.code === "silenced" ? `· ${explain(fault)}` : nothing}</small></span>
    ${
      fault
        ? [
            button(t("chat.again"), () => void log.say(text, ref)),
            iconButton("close", t("chat.discard"), () => log.discard(ref)),
          ]
        : nothing
    }
  </div>`;

/** @type {(newest: ChatLine | undefined, unsent: Unsent[]) => void} */
function follow(newest, unsent) {
  const showing = `${newest?.id} ${unsent.map(({ fault }) => !fault)}`;
  if (showing === followed) return;
  followed = showing;
  const mine = newest?.player.id === me().id || unsent.length > 0;
  const box = document.querySelector(".chat-lines");
  const below = box ? box.scrollHeight - box.scrollTop - box.clientHeight : 0;
  if (mine || below < FOLLOW_WITHIN_PX) afterDraw(scrollToNewest);
}
