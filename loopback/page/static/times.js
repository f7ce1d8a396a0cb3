// Discord's timestamps, in the reader's own language and time zone.

import { h } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const FORMATS = Object.fromEntries(
  Object.entries(STYLES).map(([key, it]) => [key, new Intl.DateTimeFormat(undefined, it)]),
);
const RELATIVE = new Intl.RelativeTimeFormat();
const UNITS = { year: 365 * 86400, month: 30 * 86400, day: 86400, hour: 3600, minute: 60, second: 1 };
const MAX_COUNTDOWN_S = 121;

let aheadS = 0;
export const now = () => Date.now() / 1000 + aheadS;

export function setClock(seconds) {
  aheadS = seconds - Date.now() / 1000;
}

export function timestamp(at, style = "f") {
  if (style === "R") return h("time", { "data-at": at }, relative(at));
  return h("time", {}, FORMATS[style].format(at * 1000));
}

/** As beside an author's name. */
export function sentAt(at) {
  const today = FORMATS.d.format(at * 1000) === FORMATS.d.format(now() * 1000);
  return today ? `Today at ${FORMATS.t.format(at * 1000)}` : FORMATS.s.format(at * 1000);
}

export const day = (at) => FORMATS.D.format(at * 1000);

export function tick() {
  for (const it of document.querySelectorAll("time[data-at]")) {
    const text = relative(Number(it.dataset.at));
    if (it.textContent !== text) it.firstChild.data = text;
  }
}

function relative(at) {
  const seconds = at - now();
  // Discord would say "in 2 minutes" for a long while, and a turn's clock would seem to be stuck.
  if (seconds > 0 && seconds <= MAX_COUNTDOWN_S) return RELATIVE.format(Math.round(seconds), "second");
  const [unit, size] = Object.entries(UNITS).find(([, it]) => Math.abs(seconds) >= it || it === 1);
  return RELATIVE.format(Math.round(seconds / size), unit);
}
