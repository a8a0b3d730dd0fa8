import assert from "node:assert/strict";
import { test } from "node:test";
import { faultOf, isTemporary, request } from "#js/shared/net/api.js";

function faultFrom(t, answer) {
  t.mock.method(globalThis, "fetch", answer);
  return request("GET", "/lobby").then(assert.fail, faultOf);
}

test("the server's refusal keeps its code and is final", async (t) => {
  const refusal = { code: "not-yours", detail: "It is not yours." };

  const fault = await faultFrom(t, async () => Response.json(refusal, { status: 403 }));

  assert.deepEqual([fault, isTemporary(fault)], [refusal, false]);
});

test("a proxy's own error page is given a code", async (t) => {
  const page = (status) => async () => new Response("<h1>Sorry</h1>", { status });

  assert.deepEqual(await faultFrom(t, page(502)), { code: "unavailable" });
  assert.deepEqual(await faultFrom(t, page(413)), { code: "too-large" });
});

test("no answer, or half of one, means offline, which may pass", async (t) => {
  for (const answer of [() => Promise.reject(new TypeError()), async () => new Response('{"a')]) {
    const fault = await faultFrom(t, answer);
    assert.deepEqual([fault, isTemporary(fault)], [{ code: "offline" }, true]);
  }
});

test("a bug is not mistaken for a failed request", () => {
  assert.throws(() => faultOf(new RangeError()), RangeError);
});
