/** @import { ChatLine, Game } from "../site/types.js" */
/** @import { LiveGame } from "./live.js" */
import { becomePlayer, me } from "../site/identity.js";
import { html, nothing } from "../site/lit.js";
import { complain } from "../site/notices.js";
import { afterDraw } from "../site/screen.js";
import { t } from "../site/texts.js";
import { checkbox, onSubmit } from "../site/widgets.js";

const LONGEST_LINE = 200;
/** A reader who has scrolled further up than this is left where they are. */
const FOLLOW_WITHIN_PX = 80;

/** @type {number | undefined} */
let newestId;
/** My last line, until the server has repeated it. */
let unheard = "";

/**
 * @param {LiveGame} live
 * @param {Game} game
 */
export function chat(live, game) {
  const { seat, chat: lines } = live;
  if (lines.at(-1)?.id !== newestId) follow(lines.at(-1));
  const title = t(seat ? "chat.players" : "chat.watchers");
  const mute = (/** @type {boolean} */ muted) => live.act({ type: "mute", muted });
  return html`<section class="chat card" aria-labelledby="chat-title">
    <div class="chat-head">
      <h2 id="chat-title">${title}</h2>
      ${seat ? checkbox(t("chat.mute"), game.muted[seat], mute) : nothing}
    </div>
    <div class="chat-lines" tabindex="0" role="group" aria-labelledby="chat-title">
      ${lines.length ? lines.map(line) : html`<p class="hint">${t("chat.empty")}</p>`}
    </div>
    <form class="inline" @submit=${onSubmit((field) => say(live, field).catch(complain))}>
      <input maxlength=${LONGEST_LINE} autocomplete="off" enterkeyhint="send"
        aria-label=${t("chat.say")} placeholder=${t("chat.say")} />
      <button>${t("chat.send")}</button>
    </form>
  </section>`;
}

export function scrollToNewest() {
  const box = document.querySelector(".chat-lines");
  if (box) box.scrollTop = box.scrollHeight;
}

/** Hands my line back after the server has refused it, so that it need not be typed again. */
export function restoreUnheard() {
  const field = document.querySelector(".chat form input");
  if (field instanceof HTMLInputElement) field.value ||= unheard;
  unheard = "";
}

/** @param {ChatLine} line */
const line = ({ player, text }) =>
  html`<p><bdi class=${player.id === me().id ? "mine" : ""}>${player.name}</bdi> <bdi>${text}</bdi></p>`;

/** @param {ChatLine | undefined} newest */
function follow(newest) {
  newestId = newest?.id;
  const mine = newest?.player.id === me().id;
  if (mine) unheard = "";
  const box = document.querySelector(".chat-lines");
  const below = box ? box.scrollHeight - box.scrollTop - box.clientHeight : 0;
  if (mine || below < FOLLOW_WITHIN_PX) afterDraw(scrollToNewest);
}

/** @type {(live: LiveGame, field: HTMLInputElement) => Promise<void>} */
async function say(live, field) {
  const text = field.value.trim();
  if (!text) return;
  await becomePlayer();
  if (!live.act({ type: "chat", text })) return;
  unheard = text;
  field.value = "";
}
