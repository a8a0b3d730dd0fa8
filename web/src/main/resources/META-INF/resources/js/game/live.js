/** @import { ChatLine, Fault, Game, Point, Presence } from "../site/types.js" */
import { me } from "../site/identity.js";
import { Link } from "../site/link.js";
import { redraw } from "../site/screen.js";
import { Stored } from "../site/stored.js";
import { mySeat } from "../site/words.js";

const RESEND_EVERY_MS = 2000;
const CHAT_LINES_KEPT = 200;
/** Refusals that say "not now" rather than "no": the move stays pending and is sent again. */
const PASSING = ["store-unavailable", "busy", "rate-limited", "hello-first"];

/** @typedef {Point & {ply: number, version: number}} Move */

/**
 * @typedef {object} Listener
 * @property {(before: Game | null, game: Game, event: any) => void} onGame
 * @property {(line: ChatLine) => void} onChat
 * @property {(fault: Fault, move: Point | null) => void} onRefusal
 */

/** This page's copy of a game, kept in step with the server's, and my move on its way there. */
export class LiveGame {
  /** @type {Game | null} */
  game = null;
  /** @type {Presence} */
  presence = { black: false, white: false, watchers: 0, claimInMs: null };
  /** @type {ChatLine[]} */
  chat = [];
  /** When the server read the game's clock, on this page's performance.now(). */
  clockReadAt = 0;
  /** When `presence` arrived, likewise. */
  presenceAt = 0;

  #listener;
  /**
   * People reload a page that seems stuck, and phones discard hidden ones: the move outlives both.
   * @type {Stored<{move: Move | null}>}
   */
  #outbox;
  #resend = 0;
  /** Why the pending move was last put off, which the player need not be told on every resend. */
  #putOff = "";

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#listener = listener;
    const empty = /** @type {{move: Move | null}} */ ({ move: null });
    this.#outbox = new Stored(`outbox.${id}`, empty, redraw, "sessionStorage");
    this.link = new Link(`/ws/games/${id}`, {
      hello: () => ({ token: me().token || undefined }),
      onMessage: (message) => this.#hear(message),
      onStatus: redraw,
    });
    addEventListener("identity", () => this.link.greet());
  }

  /** My move, until the server has confirmed or refused it. */
  get pending() {
    return this.#outbox.value.move;
  }

  set pending(move) {
    if (move !== this.pending) this.#outbox.update({ move });
  }

  get seat() {
    return this.game && mySeat(this.game);
  }

  get myTurn() {
    return this.seat !== null && this.seat === this.game?.turn;
  }

  /** @param {Point} point */
  play({ row, col }) {
    if (!this.game || this.pending) return;
    this.pending = { row, col, ply: this.game.moves.length + 1, version: this.game.version };
    this.#putOff = "";
    this.#sendPending();
  }

  /**
   * Sends any action but a move. It is never queued: by the time the link is back, the player may
   * no longer mean it.
   * @param {{type: string, [field: string]: unknown}} action
   */
  act(action) {
    const sent = this.link.status === "open" && this.link.send(action);
    if (!sent) this.#listener.onRefusal({ code: "offline" }, null);
    return sent;
  }

  #sendPending() {
    clearTimeout(this.#resend);
    if (!this.pending) return;
    this.link.send({ type: "move", ...this.pending });
    this.#resend = setTimeout(() => this.#sendPending(), RESEND_EVERY_MS);
  }

  /** @param {any} message */
  #hear(message) {
    const { type, version } = message;
    if (type === "state") this.#restart(message);
    else if (type === "presence") this.#setPresence(message);
    else if (type === "chat") this.#addChat(message);
    else if (type === "error") this.#refused(message);
    else if (!this.game || !(version > this.game.version)) return;
    // A pong or a repeated confirmation can show that we are behind, but not bring us up to date.
    else if (!message.game || version > this.game.version + 1) this.link.greet();
    else this.#setGame(after(this.game, message), message);
    redraw();
  }

  /** @param {{game: Game, presence: Presence, chat: ChatLine[]}} state */
  #restart(state) {
    const missed = this.game ? state.chat.filter(({ id }) => !this.#hasHeard(id)) : [];
    this.chat = state.chat;
    this.#setPresence(state.presence);
    this.#setGame(state.game, state);
    for (const line of missed) this.#listener.onChat(line);
    this.#sendPending();
  }

  /**
   * @param {Game} game
   * @param {any} event
   */
  #setGame(game, event) {
    const before = this.game;
    this.game = game;
    this.clockReadAt = performance.now() - this.link.roundTripMs / 2;
    if (!this.myTurn || this.pending?.ply !== game.moves.length + 1) this.pending = null;
    this.#listener.onGame(before, game, event);
  }

  /** @param {Presence} presence */
  #setPresence(presence) {
    this.presence = presence;
    this.presenceAt = performance.now();
  }

  /** @param {ChatLine} line */
  #addChat(line) {
    if (this.#hasHeard(line.id)) return;
    this.chat = [...this.chat, line].slice(-CHAT_LINES_KEPT);
    this.#listener.onChat(line);
  }

  /** @param {number} id */
  #hasHeard(id) {
    return this.chat.some((line) => line.id === id);
  }

  /** @param {Fault & {ply?: number}} fault */
  #refused(fault) {
    const move = this.pending;
    // The link closes next, and the page then says so.
    if (fault.code === "not-found") return;
    // The refusal of a copy of a move that has since been settled is no news.
    if (fault.ply && (fault.ply !== move?.ply || fault.code === this.#putOff)) return;
    if (fault.ply) this.#putOff = fault.code;
    if (fault.ply && !PASSING.includes(fault.code)) this.pending = null;
    if (fault.code === "stale-ply" || fault.code === "not-your-turn") this.link.greet();
    this.#listener.onRefusal(fault, fault.ply ? move : null);
  }
}

/**
 * @param {Game} game
 * @param {{type: string, version: number, game: Partial<Game>} & Point} event
 * @returns {Game}
 */
function after(game, { type, version, row, col, game: changes }) {
  const moves = type === "move" ? [...game.moves, { row, col }] : game.moves;
  return { ...game, moves, ...changes, version };
}
