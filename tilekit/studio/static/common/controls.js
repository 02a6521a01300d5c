// Icons and buttons.

import { el, svg } from "./dom.js";

const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  up: "M6 14l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 13l4 4L19 7",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  rotate: "M20 12a8 8 0 1 1-2.6-5.9M18 2v5h-5",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  menu: "M4 7h16M4 12h16M4 17h16",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  play: "M7 4l13 8-13 8z",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c0-7 14-7 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15c2 1 3 3 3 5",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 7v5l3 2",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  chart: "M5 20v-8M12 20V4M19 20V9",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  error: "M8 3h8l5 5v8l-5 5H8l-5-5V8zM9 9l6 6M15 9l-6 6",
  warning: "M12 3l10 18H2zM12 10v5M12 18h.1",
  note: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 11v6M12 7.5h.1",
};

export const iconPath = (name, attributes = {}) =>
  svg("path.stroke", { d: ICONS[name], ...attributes });

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, iconPath(name));

/** `look` is a class or two. With `bare`, the label is only for tooltips and screen readers. */
export function button(label, onclick, { look, sign, bare, ...attributes } = {}) {
  const classes = ["button", look, bare && "bare"].filter(Boolean).join(".");
  const named = bare ? { "aria-label": label, title: label } : {};
  return el(
    `button.${classes}`,
    { type: "button", "data-key": label, onclick, ...named, ...attributes },
    sign && icon(sign),
    !bare && el("span", label),
  );
}

export const logo = () => el("img.logo", { src: "/static/icon.svg", alt: "" });
