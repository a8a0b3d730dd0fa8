import assert from "node:assert/strict";
import { test } from "node:test";
import { faultOf } from "#js/shared/net/api.js";
import { ReconnectingSocket } from "#js/shared/socket/socket.js";

/** An open socket whose time and server are the test's. `wires` has each WebSocket that it made. */
function connected(t) {
  t.mock.timers.enable();
  t.mock.method(Math, "random", () => 1);
  const wires = [];
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    sent = [];
    constructor() {
      wires.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
    say(message) {
      this.onmessage({ data: JSON.stringify(message) });
    }
  };
  const socket = new ReconnectingSocket("/ws/lobby", { onMessage() {}, onStatus() {} });
  wires[0].say({ type: "state" });
  return { socket, wires };
}

function pass(t, ms) {
  for (let passed = 0; passed < ms; passed += 250) t.mock.timers.tick(250);
}

test("a socket is given up 6 seconds after a ping that has no answer", (t) => {
  const { socket, wires } = connected(t);

  pass(t, 4000);
  assert.deepEqual(wires[0].sent, [{ type: "ping" }]);
  pass(t, 5750);
  assert.equal(socket.status, "open");
  pass(t, 250);

  assert.equal(socket.status, "lost");
});

test("the pauses between tries grow from a quarter of a second to 8 seconds", (t) => {
  const { wires } = connected(t);

  for (const [i, pause] of [250, 500, 1000, 2000, 4000, 8000, 8000].entries()) {
    wires[i].onclose({ code: 1006 });
    pass(t, pause - 250);
    assert.equal(wires.length, i + 1);
    pass(t, 250);
    assert.equal(wires.length, i + 2);
  }
});

test("what the server does not have is not asked for again", (t) => {
  const { socket, wires } = connected(t);

  wires[0].onclose({ code: 4404 });
  pass(t, 60_000);

  assert.deepEqual([socket.status, wires.length], ["not-found", 1]);
});

test("each request gets the answer that has its ref", async (t) => {
  const { socket, wires } = connected(t);
  const answers = ["a", "b"].map((ref) => socket.request({ type: "chat", ref }).catch(faultOf));

  wires[0].say({ type: "error", ref: "b", code: "silenced" });
  wires[0].say({ type: "ack", ref: "a" });

  assert.equal(await answers[0], undefined);
  assert.equal((await answers[1]).code, "silenced");
});

test("a request fails with its connection, and is not sent again on the next", async (t) => {
  const { socket, wires } = connected(t);
  const onItsWay = socket.request({ type: "resign" }).catch(faultOf);

  wires[0].onclose({ code: 1006 });
  const tooLate = socket.request({ type: "resign" }).catch(faultOf);
  pass(t, 250);
  wires[1].onopen();

  assert.deepEqual([await onItsWay, await tooLate], [{ code: "unconfirmed" }, { code: "offline" }]);
  assert.deepEqual(wires[1].sent, [{ type: "hello" }]);
});
