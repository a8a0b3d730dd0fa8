/** @import { Fault } from "../site/types.js" */
/** @import { LiveBoard, Tournament } from "./types.js" */
import { faultOf, request } from "../site/api.js";
import { requestAsMe } from "../site/identity.js";
import { redraw } from "../site/screen.js";

const ASK_EVERY_MS = 1500;
/** A large tournament is a long answer, and has many who ask for it. */
const MS_PER_PLAYER = 15;
/** Only a correction can still change a tournament that is over. */
const WHEN_OVER_MS = 15_000;

/** This page's copy of a tournament. It asks for changes while the page is in sight. */
export class LiveTournament {
  /** @type {Tournament | null} */
  value = null;
  /** @type {Fault | null} why the last question had no answer */
  fault = null;
  /** @type {LiveBoard[]} the games on one page of the latest round */
  boards = [];
  page = 1;

  #path;
  #onChange;
  #timer = 0;
  #asks = 0;

  /**
   * @param {string} id
   * @param {(before: Tournament, now: Tournament) => void} onChange
   */
  constructor(id, onChange) {
    this.#path = `/tournaments/${id}`;
    this.#onChange = onChange;
    for (const type of ["online", "news"]) addEventListener(type, () => this.refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    this.refresh();
  }

  async refresh() {
    clearTimeout(this.#timer);
    const ask = ++this.#asks;
    const fault = await this.#read().then(() => null, faultOf);
    if (ask !== this.#asks) return;
    this.fault = fault;
    redraw();
    if (document.hidden || fault?.code === "not-found") return;
    const pause =
      this.value?.status === "over"
        ? WHEN_OVER_MS
        : ASK_EVERY_MS + MS_PER_PLAYER * (this.value?.players ?? 0);
    this.#timer = setTimeout(() => this.refresh(), pause);
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    redraw();
    this.refresh();
  }

  /**
   * Asks for a change, and shows the tournament as it is afterwards.
   * @type {(method: string, route: string, body?: object) => Promise<void>}
   */
  async send(method, route, body) {
    this.#show(await requestAsMe(method, `${this.#path}/${route}`, { body }));
  }

  /** @param {"games" | "standings"} part */
  download(part) {
    return request("GET", `${this.#path}/${part}`, { accept: "*/*", large: true });
  }

  async #read() {
    this.#show(await request("GET", `${this.#path}?known=${this.value?.version ?? 0}`));
    const { value, page } = this;
    if (!value?.round || value.overTheBoard) return;
    const { boards } = await request("GET", `${this.#path}/boards?page=${page}`);
    if (page === this.page) this.boards = boards;
  }

  /** @param {Tournament | null} answer null if nothing has changed */
  #show(answer) {
    const before = this.value;
    if (!answer || (before && answer.version < before.version)) return;
    this.value = answer;
    if (before && before.round !== answer.round) this.page = 1;
    if (before) this.#onChange(before, answer);
    redraw();
  }
}
