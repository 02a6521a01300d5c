// Building the page. Strings only ever become text nodes or attribute values, never markup.

const SVG = "http://www.w3.org/2000/svg";

/** el("button.primary", {onclick, disabled}, "Start"). Null and false leave a thing out. */
export const el = (selector, ...rest) =>
  build((tag) => document.createElement(tag), selector, rest);
export const svg = (selector, ...rest) =>
  build((tag) => document.createElementNS(SVG, tag), selector, rest);

function build(create, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag);
  if (classes.length) node.classList.add(...classes);
  if (rest[0]?.constructor === Object) set(node, rest.shift());
  node.append(...present(rest));
  return node;
}

export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
    else if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

const present = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false);

/** Replace a node's children. The keyboard's focus stays with the same `data-key`. */
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return node;
}

const drawnFrom = new WeakMap();

/** Like fill, but only if the data has changed, so that no click lands on a vanishing button. */
export function refill(node, data, children) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(node) !== text) fill(node, children());
  drawnFrom.set(node, text);
}

export const counted = (number, noun) =>
  `${number.toLocaleString("en-GB")} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
