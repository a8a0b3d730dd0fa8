/** @import { LiveBoard, Tournament } from "../../shared/tournament/types.js" */

import { requestAsMe } from "../../shared/identity/identity.js";
import { request } from "../../shared/net/api.js";
import { ReconnectingSocket } from "../../shared/socket/socket.js";
import { redraw } from "../../shared/view/screen.js";
import { merged, withChanges } from "./changes.js";

/** This page's copy of a tournament, which a socket keeps up to date. */
export class LiveTournament {
  /** @type {Tournament | null} */
  value = null;
  /** @type {Map<string, LiveBoard>} the latest round's games, by id */
  boards = new Map();
  /** The page of pairings whose boards are followed. */
  page = 1;

  #path;
  #onChange;
  /** @type {Tournament | null} as the socket has told it, which an answer may be ahead of */
  #told = null;

  /**
   * @param {string} id
   * @param {(before: Tournament, now: Tournament) => void} onChange
   */
  constructor(id, onChange) {
    this.#path = `/tournaments/${id}`;
    this.#onChange = onChange;
    this.socket = new ReconnectingSocket(`/ws${this.#path}`, {
      feed: true,
      onMessage: (message) => this.#hear(message),
      onStatus: redraw,
    });
  }

  /** @param {number} page */
  turnTo(page) {
    if (page !== this.page) this.socket.send({ type: "boards", page });
    this.page = page;
    redraw();
  }

  /**
   * Asks for a change, and shows the tournament as it is afterwards.
   * @type {(method: string, route: string, body?: object) => Promise<void>}
   */
  async send(method, route, body) {
    const path = `${this.#path}${route && "/"}${route}${route.includes("?") ? "&" : "?"}recent=true`;
    this.#show(this.#withEarlierRounds(await requestAsMe(method, path, { body })));
  }

  /** A large tournament comes without its earlier rounds until somebody wants them. */
  async loadAllRounds() {
    /** @type {Tournament} */
    const whole = await request("GET", this.#path, { large: true });
    const told = this.#told ?? whole;
    this.#told = { ...told, fromRound: 1, pairings: merged(whole.pairings, told.pairings) };
    this.#show(whole.version > told.version ? whole : this.#told);
  }

  /** @returns {Promise<string | null>} */
  async entryCode() {
    return (await requestAsMe("GET", `${this.#path}/entry-code`)).entryCode;
  }

  /** @param {"games" | "standings"} part */
  download(part) {
    return request("GET", `${this.#path}/${part}`, { accept: "*/*", large: true });
  }

  /** @param {any} message */
  #hear(message) {
    if (message.type === "state") {
      const { tournament } = message;
      const same = tournament.version === this.#told?.version;
      this.#tell(same ? this.#withEarlierRounds(tournament) : tournament);
      if (this.page > 1) this.socket.send({ type: "boards", page: this.page });
    } else if (message.type === "changes" && this.#told) {
      this.#tell(withChanges(this.#told, message));
    } else if (message.type === "boards") {
      const heardAt = performance.now();
      for (const board of message.boards) this.boards.set(board.gameId, { ...board, heardAt });
      redraw();
    }
  }

  /** @param {Tournament} tournament */
  #tell(tournament) {
    if (tournament.round !== this.#told?.round) this.boards.clear();
    this.#told = tournament;
    this.#show(tournament);
  }

  /** @param {Tournament} recent */
  #withEarlierRounds(recent) {
    const known = this.#told;
    if (!known || known.fromRound >= recent.fromRound) return recent;
    const pairings = merged(known.pairings, recent.pairings);
    return { ...recent, fromRound: known.fromRound, pairings };
  }

  /** @param {Tournament} tournament */
  #show(tournament) {
    const before = this.value;
    if (before && tournament.version < before.version) return;
    this.value = tournament;
    if (before && before.round !== tournament.round) this.turnTo(1);
    if (before) this.#onChange(before, tournament);
    redraw();
  }
}
