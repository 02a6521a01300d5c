// Requests that only the designer may make.

import { recall, remember } from "../common/memory.js";

// The key comes once, in the link that the terminal printed. It shouldn't stay in the address bar.
const given = new URLSearchParams(location.hash.slice(1)).get("key");
if (given) {
  remember("key", given);
  history.replaceState(null, "", location.pathname + location.search);
}
addEventListener("hashchange", () => location.reload());

export const key = recall("key") ?? "";

export async function call(method, path, query = {}, body = undefined) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  const answer = await fetch(`/api/${path}?${new URLSearchParams(query)}`, {
    method,
    headers,
    body,
  })
    .then((response) => response.json())
    .catch(() => ({ refused: "The studio can’t be reached just now." }));
  if (answer.refused) throw new Error(answer.refused);
  return answer;
}
