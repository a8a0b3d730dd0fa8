// Follows a game as a nameless watcher. The site's own socket would speak for this browser's player.
/** @import { Game } from "../../shared/net/types.js" */

/** A link that says nothing between two pings is dead. */
const PING_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/**
 * Goes on until the game is over.
 * @param {string} id
 * @param {(game: Game | null, connected: boolean) => void} onChange
 */
export function follow(id, onChange) {
  /** @type {Game | null} */
  let game = null;
  let failures = 0;

  const connect = () => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/games/${id}`);
    /** @param {string} type */
    const say = (type) =>
      socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify({ type }));
    let heard = true;
    const pulse = setInterval(() => {
      if (!heard) return lose();
      heard = false;
      say("ping");
    }, PING_EVERY_MS);
    const hangUp = () => {
      clearInterval(pulse);
      socket.onmessage = socket.onclose = null;
      socket.close();
    };
    const lose = () => {
      hangUp();
      onChange(game, false);
      const pause = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
      setTimeout(connect, pause * (0.5 + Math.random() / 2));
    };
    socket.onopen = () => say("hello");
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = true;
      if (message.type === "pong") failures = 0;
      const next = after(game, message);
      if (next === "gap") return say("hello");
      if (next === game) return;
      game = next;
      onChange(game, true);
      if (game?.result) hangUp();
    };
  };
  connect();
}

/**
 * The game after a message, or "gap" if an event before that one is missing.
 * @type {(game: Game | null, message: any) => Game | null | "gap"}
 */
export function after(game, { type, version, row, col, game: news }) {
  if (type === "state") return news;
  if (!game || !(version > game.version)) return game;
  if (type === "pong" || version > game.version + 1) return "gap";
  return {
    ...game,
    ...(type === "move" && { moves: [...game.moves, { row, col }] }),
    ...news,
    version,
  };
}
