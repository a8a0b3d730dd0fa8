import { Problem } from "../net/api.js";

/** @typedef {"wasm" | "js"} Build */

/** A module that declares one empty struct type, which takes WebAssembly GC. */
const GC_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];

/** @type {Build} what the next worker tries first */
let best = globalThis.WebAssembly?.validate(new Uint8Array(GC_MODULE)) ? "wasm" : "js";

/**
 * The worker's next message.
 * @type {(worker: Worker, signal?: AbortSignal) => Promise<any>}
 */
function reply(worker, signal) {
  const heard = new AbortController();
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.answer);
    worker.onerror = () => reject(new Error("The engine's worker failed"));
    signal?.addEventListener("abort", () => reject(signal.reason), { signal: heard.signal });
  }).finally(() => heard.abort());
}

/** @param {Build} build */
async function started(build) {
  const worker = new Worker(`/engine/worker.js?${build}`);
  try {
    await reply(worker);
    return { worker, build };
  } catch {
    worker.terminate();
    return null;
  }
}

/** One Web Worker with core in it. It starts with the first question, and takes one at a time. */
export class EngineWorker {
  /** @type {Promise<{worker: Worker, build: Build}> | null} */
  #running = null;
  /** @type {Promise<unknown>} */
  #lastAsked = Promise.resolve();

  /** Which build this browser runs. Fails as `offline` if neither can be fetched. */
  async build() {
    return (await this.#start()).build;
  }

  /** Whether the build is WebAssembly. A browser that has none fetches nothing to say so. */
  async runsWasm() {
    return best === "wasm" && (await this.build().catch(() => null)) === "wasm";
  }

  /**
   * @param {Record<string, string | number | undefined>} fields as dev.omok.web.Question reads them
   * @param {AbortSignal} [signal] ends the search at once, and rejects with its reason
   * @returns {Promise<any>}
   */
  ask(fields, signal) {
    const question = Object.entries(fields)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`))
      .join("&");
    const answer = this.#lastAsked.then(() => this.#send(question, signal));
    this.#lastAsked = answer.catch(() => {});
    return answer;
  }

  /** @type {(question: string, signal?: AbortSignal) => Promise<any>} */
  async #send(question, signal) {
    const { worker } = await this.#start();
    signal?.throwIfAborted();
    worker.postMessage(question);
    try {
      return await reply(worker, signal);
    } catch (error) {
      // A search hears no message, and one that has failed may have left its tables half written.
      worker.terminate();
      this.#running = null;
      throw error;
    }
  }

  #start() {
    this.#running ??= (async () => {
      // Some browsers have WebAssembly GC, but not all else that the module uses.
      const running = (await started(best)) ?? (best === "wasm" ? await started("js") : null);
      if (running) {
        best = running.build;
        return running;
      }
      this.#running = null;
      throw new Problem({ code: "offline" });
    })();
    return this.#running;
  }
}
