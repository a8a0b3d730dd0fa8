import { me, refreshMe } from "../identity/identity.js";
import { Problem } from "../net/api.js";

const PING_EVERY_MS = 4000;
/** A link that is silent for this long after a ping is dead, whatever the browser believes. */
const ANSWER_WITHIN_MS = 6000;
/** After sleep or a change of network the link is probably dead, so it gets less benefit of doubt. */
const ANSWER_ON_WAKING_MS = 1500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const NOT_FOUND = 4404;
/** The close codes for a session that has ended, and for a player who is banned. */
const TURNED_AWAY = [4401, 4403];
const NEWS = /^(ready|challenge|search|renamed|game[A-Z].*|.*Turn)$/;

/** @typedef {"connecting" | "open" | "lost" | "not-found"} SocketStatus */

/** A name for one request, by which the server answers it and knows it again. */
export const newRef = () => Math.random().toString(36).slice(2);

/** A banned player may still watch. */
function credentials() {
  const { id, token, ban } = me();
  if (!id || ban) return {};
  return token ? { token, feed: true } : { session: true, feed: true };
}

/** A WebSocket that says hello, watches its own pulse and comes back by itself. */
export class ReconnectingSocket {
  /** @type {SocketStatus} */
  status = "connecting";
  /** The quickest round trip of a ping so far: slower ones measure queues, not distance. */
  roundTripMs = 0;
  /** When `status` last changed, on performance.now(). */
  changedAt = 0;

  #path;
  #owner;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #pingedAt = 0;
  #retry = 0;
  #deadline = 0;
  /** @type {Map<string, (answer: any) => void>} the requests that await an answer, by `ref` */
  #awaited = new Map();
  /** @type {((value: unknown) => void)[]} who waits for the first try at connecting to end */
  #waiters = [];

  /**
   * @param {string} path
   * @param {{feed?: boolean, onMessage: (message: any) => void, onStatus: () => void}} owner with
   *   `feed`, the link speaks for this browser's player, and their news becomes "news" events
   */
  constructor(path, owner) {
    this.#path = path;
    this.#owner = owner;
    this.#connect();
    setInterval(() => this.#ping(), PING_EVERY_MS);
    if (owner.feed) addEventListener("session", () => this.reconnect());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /**
   * @param {object} message
   * @returns {boolean} whether it left, which is not yet whether it arrived
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /**
   * Sends a message once, and fails with a Problem unless the server acknowledges it. It is never
   * queued: by the time the link is back, the sender may no longer mean it.
   * @param {{type: string, ref?: string, [field: string]: unknown}} message
   */
  async request({ ref = newRef(), ...message }) {
    if (this.status !== "open" || !this.send({ ...message, ref }))
      throw new Problem({ code: "offline" });
    const answer = await new Promise((settle) => {
      this.#awaited.set(ref, settle);
      setTimeout(settle, ANSWER_WITHIN_MS);
    });
    this.#awaited.delete(ref);
    if (answer?.type !== "ack") throw new Problem(answer ?? { code: "unconfirmed" });
  }

  /** Asks for the whole state again. */
  greet() {
    return this.send({ type: "hello", ...(this.#owner.feed && credentials()) });
  }

  /** Starts afresh, with the cookie that the browser has now. */
  reconnect() {
    if (this.status === "not-found") return;
    this.#become("connecting");
    const socket = this.#socket;
    // A handshake under way has the old cookie, but browsers log an error if it is cut short.
    if (socket?.readyState === WebSocket.CONNECTING) socket.onopen = () => this.#connect();
    else this.#connect();
  }

  /** Waits until the link is open, or has failed to open. */
  async settled() {
    while (this.status === "connecting") await new Promise((wake) => this.#waiters.push(wake));
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.#path);
    this.#socket = socket;
    this.#expectAnswer(ANSWER_WITHIN_MS + Math.min(this.#failures, 10) * 1000);
    socket.onopen = () => this.greet();
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = ({ code }) => {
      this.#lose(code === NOT_FOUND ? "not-found" : "lost");
      if (TURNED_AWAY.includes(code)) refreshMe();
    };
  }

  /** @param {{type: string, ref?: string}} message */
  #hear(message) {
    this.#stopWaiting();
    if (message.type === "pong") {
      // Only a link that lasted until a pong counts as mended, so a flapping one backs off too.
      this.#failures = 0;
      const trip = performance.now() - this.#pingedAt;
      if (this.#pingedAt) this.roundTripMs = Math.min(trip, this.roundTripMs || trip);
      this.#pingedAt = 0;
    }
    if (message.type !== "error") this.#become("open");
    const isAnswer = message.type === "ack" || message.type === "error";
    if (isAnswer && message.ref) this.#awaited.get(message.ref)?.(message);
    else if (NEWS.test(message.type)) dispatchEvent(new CustomEvent("news", { detail: message }));
    else this.#owner.onMessage(message);
  }

  #ping() {
    if (!this.send({ type: "ping" })) return;
    this.#pingedAt ||= performance.now();
    if (!this.#deadline) this.#expectAnswer(ANSWER_WITHIN_MS);
  }

  #wake() {
    if (this.status === "not-found") return;
    this.#failures = 0;
    if (this.greet()) this.#expectAnswer(ANSWER_ON_WAKING_MS);
    else if (this.status !== "connecting") this.#connect();
  }

  /** @param {number} ms */
  #expectAnswer(ms) {
    this.#stopWaiting();
    this.#deadline = setTimeout(() => this.#lose("lost"), ms);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }

  /** @param {SocketStatus} status */
  #lose(status) {
    this.#hangUp();
    this.#become(status);
    if (status === "not-found") return;
    // The jitter keeps a restarted server from meeting all of its players in the same instant.
    const pause = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#connect(), pause * (0.5 + Math.random() / 2));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#stopWaiting();
    this.#pingedAt = 0;
    for (const settle of this.#awaited.values()) settle(null);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {SocketStatus} status */
  #become(status) {
    if (status === this.status) return;
    this.status = status;
    this.changedAt = performance.now();
    for (const wake of this.#waiters.splice(0)) wake(status);
    this.#owner.onStatus();
  }
}
