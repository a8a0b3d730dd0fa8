/** @import { Key } from "../../shared/texts/types.js" */
/** @import { ChatLine, Fault, Game, Offer, Point, Presence } from "../../shared/net/types.js" */

import { mySeat } from "../../shared/game/words.js";
import { refreshMe } from "../../shared/identity/identity.js";
import { faultOf, isTemporary } from "../../shared/net/api.js";
import { ReconnectingSocket } from "../../shared/socket/socket.js";
import { Stored } from "../../shared/storage/stored.js";
import { redraw } from "../../shared/view/screen.js";
import { ChatLog } from "./chat-log.js";

const RESEND_EVERY_MS = 2000;
/** The actions that take a step of the game. */
const STEPS = ["choose", "declare", "fifths", "pick", "pass"];

/** @typedef {Point & {ply: number, version: number}} Move */
/** @typedef {{type: string, kind?: Offer, choice?: string, muted?: boolean, [field: string]: unknown}} Action any but a move */
/** @typedef {{action: Action, label: Key, fault: Fault, sentIn: Game}} Failure */

/**
 * @typedef {object} Listener
 * @property {(before: Game | null, game: Game, event: any) => void} onGame
 * @property {(line: ChatLine) => void} onChat
 * @property {(fault: Fault, move: Point | null) => void} onRefusal
 * @property {(failure: Failure) => void} onFailure
 */

/** This page's copy of a game, kept in step with the server's, and what I have sent to it. */
export class LiveGame {
  /** @type {Game | null} */
  game = null;
  /** @type {Presence} */
  presence = { black: false, white: false, watchers: 0, claimInMs: null };
  /** @type {Action | null} my action, until the server has answered it */
  acting = null;
  /** @type {Failure | null} my last action, if it was refused or never confirmed */
  failure = null;
  /** Since when the game's clock has run, on performance.now(). After a restart it lies ahead. */
  clockRunsFrom = 0;
  /** When `presence` arrived, likewise. */
  presenceAt = 0;

  #listener;
  /**
   * People reload a page that seems stuck, and phones discard hidden ones: the move outlives both.
   * @type {Stored<{move: Move | null}>}
   */
  #outbox;
  #resend = 0;
  #hidden = document.hidden;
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
    this.socket = new ReconnectingSocket(`/ws/games/${id}`, {
      feed: true,
      onMessage: (message) => this.#hear(message),
      onStatus: redraw,
    });
    this.chat = new ChatLog(id, this.socket);
    addEventListener("identity", () => this.socket.greet());
    document.addEventListener("visibilitychange", () => this.setHidden(document.hidden));
  }

  /**
   * The server sends no notification of a game to a player who is looking at it.
   * @param {boolean} hidden
   */
  setHidden(hidden) {
    if (this.game && (hidden || this.#hidden)) this.socket.send({ type: "visibility", hidden });
    this.#hidden = hidden;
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
    this.pending = { row, col, ply: this.game.nextPly, version: this.game.version };
    this.#putOff = "";
    this.failure = null;
    this.#sendPending();
  }

  /**
   * @param {Action} action
   * @param {Key} label what the player pressed
   */
  async act(action, label) {
    const sentIn = this.game;
    if (!sentIn) return;
    // If the first answer was only lost, the server refuses the repeat of an action that it took.
    const earlier = this.failure?.label === label ? this.failure : null;
    this.acting = action;
    this.dismissFailure();
    const fault = await this.socket.request(action).then(() => null, faultOf);
    if (this.acting === action) this.acting = null;
    const failure = fault && { action, label, fault, sentIn };
    if (failure && !this.#tookEffect(failure) && !(earlier && this.#tookEffect(earlier))) {
      this.failure = failure;
      this.#listener.onFailure(failure);
    }
    redraw();
  }

  dismissFailure() {
    this.failure = null;
    redraw();
  }

  /**
   * Whether the game shows that it was only the answer that was lost.
   * @param {Failure} failure
   */
  #tookEffect({ action: { type, kind, muted }, fault, sentIn }) {
    const { game, seat } = this;
    if (!game || !seat || fault.code !== "unconfirmed") return false;
    if (type === "mute") return game.muted[seat] === muted;
    if (STEPS.includes(type)) return game.phase !== sentIn.phase || game.nextPly !== sentIn.nextPly;
    return game.status !== sentIn.status || (!!kind && game.offers[kind] !== sentIn.offers[kind]);
  }

  #sendPending() {
    clearTimeout(this.#resend);
    if (!this.pending) return;
    this.socket.send({ type: "move", ...this.pending });
    this.#resend = setTimeout(() => this.#sendPending(), RESEND_EVERY_MS);
  }

  /** @param {any} message */
  #hear(message) {
    const { type, version } = message;
    if (type === "state") this.#restart(message);
    else if (type === "presence") this.#setPresence(message);
    else if (type === "chat") this.chat.hear([message], false).forEach(this.#listener.onChat);
    else if (type === "error") this.#refused(message);
    else if (!this.game || !(version > this.game.version)) return;
    // A pong or a repeated confirmation can show that we are behind, but not bring us up to date.
    else if (!message.game || version > this.game.version + 1) this.socket.greet();
    else this.#setGame(after(this.game, message), message);
    redraw();
  }

  /** @param {{game: Game, presence: Presence, chat: ChatLine[]}} state */
  #restart(state) {
    const fresh = this.chat.hear(state.chat, true);
    const missed = this.game ? fresh : [];
    this.#setPresence(state.presence);
    this.#setGame(state.game, state);
    for (const line of missed) this.#listener.onChat(line);
    this.#sendPending();
    this.setHidden(this.#hidden);
  }

  /**
   * @param {Game} game
   * @param {any} event
   */
  #setGame(game, event) {
    const before = this.game;
    this.game = game;
    this.clockRunsFrom =
      performance.now() - this.socket.roundTripMs / 2 + (game.clock?.resumesInMs ?? 0);
    if (!this.myTurn || this.pending?.ply !== game.nextPly) this.pending = null;
    if (this.failure && (game.status !== before?.status || this.#tookEffect(this.failure)))
      this.failure = null;
    // Sitting down or unmuting opens chat that only a fresh state brings.
    const opensChat = event.type === "join" || (event.type === "mute" && !event.muted);
    if (opensChat && event.color === this.seat) this.socket.greet();
    this.#listener.onGame(before, game, event);
  }

  /** @param {Presence} presence */
  #setPresence(presence) {
    this.presence = presence;
    this.presenceAt = performance.now();
  }

  /** @param {Fault & {ply?: number}} fault */
  #refused(fault) {
    const move = this.pending;
    // The link closes next, and the page then says so.
    if (fault.code === "not-found") return;
    // The page's banner tells of these.
    if (["bad-token", "banned", "barred"].includes(fault.code)) return refreshMe();
    // The refusal of a copy of a move that has since been settled is no news.
    if (fault.ply && (fault.ply !== move?.ply || fault.code === this.#putOff)) return;
    if (fault.ply) this.#putOff = fault.code;
    if (fault.ply && !isTemporary(fault)) this.pending = null;
    if (fault.code === "stale-ply" || fault.code === "not-your-turn") this.socket.greet();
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
