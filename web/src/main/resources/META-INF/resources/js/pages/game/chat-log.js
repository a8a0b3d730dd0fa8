/** @import { ReconnectingSocket } from "../../shared/socket/socket.js" */
/** @import { ChatLine, Fault, Game } from "../../shared/net/types.js" */

import { mySeat } from "../../shared/game/words.js";
import { becomePlayer, me } from "../../shared/identity/identity.js";
import { faultOf } from "../../shared/net/api.js";
import { newRef } from "../../shared/socket/socket.js";
import { Stored } from "../../shared/storage/stored.js";
import { explain } from "../../shared/texts/texts.js";
import { redraw } from "../../shared/view/screen.js";
import { toast } from "../../shared/widgets/notices.js";

const LINES_KEPT = 200;

/** @typedef {{ref: string, text: string, fault?: Fault}} Unsent on its way, unless it has a fault */

/** A game's chat: the lines that the server has, and those of mine that it may not have. */
export class ChatLog {
  /** @type {ChatLine[]} */
  #lines = [];
  #socket;
  /** @type {Stored<{lines: Unsent[]}>} */
  #outbox;

  /**
   * @param {string} gameId
   * @param {ReconnectingSocket} socket
   */
  constructor(gameId, socket) {
    this.#socket = socket;
    const empty = { lines: /** @type {Unsent[]} */ ([]) };
    this.#outbox = new Stored(`chat.${gameId}`, empty, redraw, "sessionStorage");
    // An answer that was on its way before a reload will never come.
    for (const line of this.unsent) line.fault ??= { code: "unconfirmed" };
  }

  get unsent() {
    return this.#outbox.value.lines;
  }

  /**
   * The lines that the server would send me now, whatever I heard before I sat down or muted.
   * @param {Game} game
   */
  lines(game) {
    const seat = mySeat(game);
    const muted = seat && game.muted[seat];
    return this.#lines.filter(
      ({ room, player }) => (room === "players") === !!seat && (!muted || player.id === me().id),
    );
  }

  /**
   * @param {ChatLine[]} lines
   * @param {boolean} whole whether they replace those that are known
   * @returns {ChatLine[]} those that are new
   */
  hear(lines, whole) {
    const fresh = lines.filter(({ id }) => !this.#lines.some((line) => line.id === id));
    this.#lines = whole ? lines : [...this.#lines, ...fresh].slice(-LINES_KEPT);
    for (const { ref } of lines) this.discard(ref);
    return fresh;
  }

  /**
   * @param {string} text
   * @param {string} ref that of an unsent line, so that the server keeps one copy at most
   */
  async say(text, ref = newRef()) {
    this.discard(ref);
    this.#outbox.update({ lines: [...this.unsent, { ref, text }] });
    try {
      await becomePlayer();
      await this.#socket.settled();
      await this.#socket.request({ type: "chat", text, ref });
      this.discard(ref);
    } catch (error) {
      const fault = faultOf(error);
      if (!this.unsent.some((line) => line.ref === ref)) return;
      const lines = this.unsent.map((line) => (line.ref === ref ? { ...line, fault } : line));
      this.#outbox.update({ lines });
      toast(explain(fault));
    }
  }

  /** @param {string | null} ref */
  discard(ref) {
    const lines = this.unsent.filter((line) => line.ref !== ref);
    if (lines.length < this.unsent.length) this.#outbox.update({ lines });
  }
}
