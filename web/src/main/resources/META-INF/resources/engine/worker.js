// The Web Worker that runs core's rules and engine. The build puts the compiled files beside it.
// It is started with ?wasm or ?js, says once whether it could load, and then answers in turn.
const engineWorker = /** @type {DedicatedWorkerGlobalScope & Record<string, any>} */ (
  /** @type {unknown} */ (self)
);

/** @returns {Promise<(question: string) => string>} */
async function loadBuild() {
  if (location.search !== "?wasm") {
    importScripts("omok.js");
    return engineWorker.answer;
  }
  importScripts("wasm-loader.js");
  const file = await fetch("omok.wasm");
  if (!file.ok) throw new Error(`omok.wasm: ${file.status}`);
  const { exports } = await engineWorker.TeaVM.wasmGC.load(await file.arrayBuffer(), {
    stackDeobfuscator: { infoLocation: "embedded" },
  });
  return exports.answer;
}

loadBuild().then(
  (answer) => {
    engineWorker.onmessage = ({ data }) => {
      try {
        engineWorker.postMessage({ answer: JSON.parse(answer(data)) });
      } catch (error) {
        engineWorker.postMessage({ error: String(error) });
      }
    };
    engineWorker.postMessage({ answer: true });
  },
  (error) => engineWorker.postMessage({ error: String(error) }),
);
