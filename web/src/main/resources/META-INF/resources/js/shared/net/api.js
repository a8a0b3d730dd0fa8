/** @import { Fault } from "./types.js" */

/** Longer than any solver search, and short enough that a dead link does not hang a button. */
const TIMEOUT_MS = 20_000;
/** Codes that say "not now" rather than "no". */
const TEMPORARY = [
  "offline",
  "unavailable",
  "internal",
  "busy",
  "store-unavailable",
  "rate-limited",
  "hello-first",
];

/** A refusal by the server, or `offline` when it could not be reached. */
export class Problem extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.detail ?? fault.code);
    this.fault = fault;
  }
}

/**
 * The fault behind a failed request. Any other error is a bug, and is thrown on.
 * @param {unknown} error
 */
export function faultOf(error) {
  if (error instanceof Problem) return error.fault;
  throw error;
}

/**
 * Whether the same request may well succeed later, so that nothing in it is to blame.
 * @param {Fault} fault
 */
export const isTemporary = (fault) => TEMPORARY.includes(fault.code);

/**
 * @typedef {object} RequestOptions
 * @property {object | string} [body]
 * @property {string} [token] to send instead of the session's cookie
 * @property {string} [accept]
 * @property {boolean} [keepalive]
 * @property {boolean} [large] whether the answer may be
 */

/**
 * Calls a route under /api/v1. A string or a file is sent as it is, and any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [options]
 * @returns {Promise<any>} the answer's JSON, null if it is empty, or a Blob when another type is accepted
 */
export async function request(method, path, { body, token, accept, keepalive, large } = {}) {
  const raw = typeof body === "string" || body instanceof Blob;
  const headers = new Headers({ Accept: accept ?? "application/json", "Omok-Session": "cookie" });
  if (body !== undefined) headers.set("Content-Type", raw ? "text/plain" : "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      keepalive,
      body: raw ? body : JSON.stringify(body),
      // A large file on a slow link may rightly take any time.
      signal: large || body instanceof Blob ? null : AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status === 204) return null;
    if (response.ok) return await (accept ? response.blob() : response.json());
    // A proxy in front of the server refuses with a page of its own, which has no code.
    const fault = await response.json().catch(() => null);
    const code = response.status === 413 ? "too-large" : "unavailable";
    const wait = Number(response.headers.get("Retry-After"));
    throw new Problem({ ...(fault?.code ? fault : { code }), ...(wait ? { wait } : {}) });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem({ code: "offline" });
  }
}
