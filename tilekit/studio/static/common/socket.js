// The line to the server: it says hello, pairs answers with requests, and mends itself.

import { deadEnd, showConnected } from "./notices.js";

const RETRY_MS = [200, 500, 1000, 2000];
const FIRST_PATIENCE_MS = 14000;
const LOST = "The studio can’t be reached just now.";

/** `hear` has a function for each type of message. Returns `ask(request)`, a promise of the answer. */
export function connect(path, hello, hear) {
  const waiting = new Map();
  let socket;
  let asked = 0;
  let failures = 0;
  let turnedAway = false;
  let patience = FIRST_PATIENCE_MS;
  let silence;

  function open() {
    socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}${path}`);
    socket.onopen = () => socket.send(JSON.stringify(hello()));
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = giveUp;
    // The server's first beat comes at once, so an attempt that hears nothing is soon given up.
    listenForSilence(patience / 3);
  }

  function listenForSilence(ms) {
    clearTimeout(silence);
    silence = setTimeout(giveUp, ms);
  }

  /** A line that has gone silent may take minutes to close, so nothing waits for that. */
  function giveUp() {
    clearTimeout(silence);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    for (const { reject } of waiting.values()) reject(new Error(LOST));
    waiting.clear();
    if (turnedAway) return;
    showConnected(false);
    setTimeout(open, RETRY_MS[failures++] ?? RETRY_MS.at(-1));
  }

  function receive(message) {
    if (message.type === "beat") patience = 1000 * message.patience;
    listenForSilence(patience);
    if (failures) showConnected(true);
    failures = 0;
    if (message.type === "answer") {
      const { resolve, reject } = waiting.get(message.id);
      waiting.delete(message.id);
      return message.refused ? reject(new Error(message.refused)) : resolve(message);
    }
    if (message.type === "turned away") {
      turnedAway = true;
      deadEnd(message.why);
    }
    hear[message.type]?.(message);
  }

  open();
  return (request) =>
    new Promise((resolve, reject) => {
      if (socket.readyState !== WebSocket.OPEN) throw new Error(LOST);
      waiting.set(++asked, { resolve, reject });
      socket.send(JSON.stringify({ ...request, id: asked }));
    });
}
