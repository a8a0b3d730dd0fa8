/** @import { Engine } from "./types.js" */
import { faultOf, isTemporary } from "../net/api.js";
import { referee } from "./device.js";
import { onDevice } from "./on-device.js";
import { onServer } from "./on-server.js";

/** Whether this browser runs the engine about as fast as the server does. */
export const isDeviceFast = () => referee.runsWasm();

/**
 * Asks the engine on this device. The JavaScript build is many times slower, so a browser that has
 * no other asks the server, for as long as that answers.
 * @template T
 * @param {(engine: Engine) => Promise<T>} question
 * @returns {Promise<T>}
 */
export async function askEngine(question) {
  if (await isDeviceFast()) return question(onDevice);
  return question(onServer).catch((error) => {
    if (!isTemporary(faultOf(error))) throw error;
    return question(onDevice);
  });
}
