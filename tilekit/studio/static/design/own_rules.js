// The game's own rules, each with how often it fired in the quick reading.

/** @import {Firing, OwnRule} from "../common/messages.js" */

import { capital, counted, el } from "../common/dom.js";

/**
 * @param {OwnRule[]} rules
 * @param {Firing | null} firing Null until there is a reading of these very rules.
 */
export function ownRules(rules, firing) {
  const games = firing && `in the reading’s first ${counted(firing.games, "game")}`;
  /** @param {OwnRule} rule */
  const row = (rule) =>
    el(
      "tr",
      el(
        "td",
        el("strong", capital(rule.name.replaceAll("_", " "))),
        el("span.where", ` ${rule.where ?? ""}`),
        rule.says && el("p", rule.says),
        el("p.faint", rule.reading),
      ),
      el("td.fired", howOften(rule, firing)),
    );
  return (
    rules.length > 0 && [
      el("h2", "Its own rules ", games && el("small", `and how often each fired ${games}`)),
      el("table", el("tbody", rules.map(row))),
    ]
  );
}

/**
 * @param {OwnRule} rule
 * @param {Firing | null} firing
 */
function howOften({ name, only_forbids: onlyForbids }, firing) {
  if (onlyForbids) return el("small", "only forbids");
  if (!firing?.rules[name]) return null;
  const { times, games } = firing.rules[name];
  if (!times) return el("strong.never", "Never");
  const rounded = (times / firing.games).toLocaleString("en-GB", { maximumSignificantDigits: 2 });
  return [
    el("strong", `${rounded} a game`),
    el("small", games === firing.games ? "in every game" : `in ${games} of ${firing.games}`),
  ];
}
