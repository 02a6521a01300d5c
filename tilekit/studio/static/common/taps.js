// No second tap, and no held key, reaches whatever took the place of the thing that was pressed.
// A control that is meant to be pressed again and again has a name in `data-repeats`.

const SETTLING_MS = 500;
const SAME_SPOT_PIXELS = 32;
const PRESSING_KEYS = ["Enter", " "];
const FIELDS = "input, select, textarea, label";

/** @typedef {{key?: string, x?: number, y?: number}} Where */

/** @type {WeakMap<Node, number>} */
const appeared = new WeakMap();
/** @type {(Where & {at: number, repeats?: string | null}) | null} */
let last = null;
let isKeyIgnored = false;

export function guardAgainstSecondTaps() {
  new MutationObserver(noteAppearances).observe(document.body, { childList: true, subtree: true });
  addEventListener("click", guardTap, true);
  addEventListener("keydown", guardKey, true);
  // A button is pressed by Space only as the key comes up.
  addEventListener("keyup", (event) => isKeyIgnored && event.preventDefault(), true);
}

/** @param {MutationRecord[]} changes */
function noteAppearances(changes) {
  const now = performance.now();
  for (const { addedNodes } of changes) for (const node of addedNodes) appeared.set(node, now);
}

/** @param {MouseEvent} event */
function guardTap(event) {
  const target = /** @type {Element} */ (event.target);
  // A click that counts no taps was made by a key or by a script.
  if (!event.detail || target.closest(FIELDS)) return;
  if (isSecond(event, { x: event.clientX, y: event.clientY })) ignore(event);
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.matches(event.key === "Enter" ? "textarea" : FIELDS);
  if (isTyping || !PRESSING_KEYS.includes(event.key)) {
    last = null;
    isKeyIgnored = false;
    return;
  }
  isKeyIgnored = isSecond(event, { key: event.key }, event.repeat);
  if (isKeyIgnored) ignore(event);
}

/**
 * Whether a press repeats the last, sooner than anyone could have read what is there now.
 * @param {Event} event
 * @param {Where} where
 */
function isSecond(event, where, isHeld = false) {
  const target = /** @type {Element} */ (event.target);
  const repeats = target.closest("[data-repeats]")?.getAttribute("data-repeats");
  const before = last;
  last = { ...where, at: event.timeStamp, repeats };
  if (repeats && repeats === before?.repeats) return false;
  const isSoon = (/** @type {number} */ since) => event.timeStamp - since < SETTLING_MS;
  const isHasty =
    before !== null && isSame(where, before) && isSoon(Math.max(before.at, appearedAt(target)));
  // What it landed on wasn't pressed, so that can't be repeated either.
  if (isHeld || isHasty) last.repeats = null;
  return isHeld || isHasty;
}

/**
 * @param {Where} one
 * @param {Where} other
 */
function isSame({ key, x = 0, y = 0 }, other) {
  const distance = Math.hypot(x - (other.x ?? 0), y - (other.y ?? 0));
  return key === other.key && distance <= SAME_SPOT_PIXELS;
}

/**
 * @param {Node | null} node
 * @returns {number}
 */
const appearedAt = (node) =>
  node ? Math.max(appeared.get(node) ?? 0, appearedAt(node.parentNode)) : 0;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
