// Discord's markdown, as elements. `screen` gives the names behind mentions.

import { h } from "./dom.js";
import { timestamp } from "./times.js";

const wrap = (name) => (found, screen) => h(name, {}, inline(found[1], screen));
const named = (things, id) => things.find((it) => it.id === id)?.name;

/** The earliest match wins, and of those the first listed. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/u, (found) => found[1]],
  [/(``?)(.+?)\1(?!`)/s, (found) => h("code", {}, found[2])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/s, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/s, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/s, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/s, wrap("em")],
  [/~~(.+?)~~/s, wrap("s")],
  [/\|\|(.+?)\|\|/s, (found, screen) => h("span.spoiler", { tabindex: 0 }, inline(found[1], screen))],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/, (found) => timestamp(Number(found[1]), found[2])],
  [/<@!?(\d+)>/, ([, id], it) => mention(`@${named([...it.users, it.bot], id) ?? "unknown-user"}`)],
  [/<@&(\d+)>/, ([, id], it) => mention(`@${named(it.roles, id) ?? "unknown-role"}`)],
  [/<#(\d+)>/, ([, id], it) => channelMention(id, it)],
  [/<\/([-\p{L}\p{N}_ ]+):\d+>/u, (found) => commandMention(found[1])],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/, ([, text, url], it) => link("a", url, inline(text, it))],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,:;"')\]])>?/, ([, url], screen) => bareLink(url, screen)],
];

const BLOCKS = [
  [/```(?:[\w+-]*\n)?([^]*?)\n?```\n?/, (found) => h("pre", {}, found[1])],
  [/^(#{1,3}) +(.+)\n?/m, ([, marks, text], it) => h(`h${marks.length}`, {}, inline(text, it))],
  [/^-# +(.+)\n?/m, wrap(".small")],
  [/^>>> ([^]*)/m, (found, screen) => h("blockquote", {}, markdown(found[1], screen))],
  [/^(?:> .*\n?)+/m, ([all], it) => h("blockquote", {}, markdown(all.replace(/^> /gm, ""), it))],
  [/^(?: *[-*] +.+\n?)+/m, ([all], screen) => h("ul", {}, items(all, screen))],
  [/^(?: *\d+\. +.+\n?)+/m, ([all], screen) => h("ol", { start: parseInt(all) }, items(all, screen))],
];

export function markdown(text, screen) {
  return parse(BLOCKS, text.trim(), screen, (it) => h(".lines", {}, inline(it, screen)));
}

export function inline(text, screen) {
  return parse(INLINE, text, screen, (it) => it);
}

function parse(rules, text, screen, plain) {
  const nodes = [];
  while (text) {
    const matches = rules.map(([pattern, draw]) => [pattern.exec(text), draw]).filter(([it]) => it);
    if (!matches.length) return [...nodes, plain(text)];
    const [found, draw] = matches.reduce((a, b) => (b[0].index < a[0].index ? b : a));
    if (found.index) nodes.push(plain(text.slice(0, found.index)));
    nodes.push(draw(found, screen));
    text = text.slice(found.index + found[0].length);
  }
  return nodes;
}

function items(lines, screen) {
  return [...lines.matchAll(/^( *)\S+ +(.+)/gm)].map(([, indent, text]) =>
    h(indent ? "li.nested" : "li", {}, markdown(text, screen)),
  );
}

const mention = (text) => h("span.mention", {}, text);

export function commandMention(words) {
  return h("a.mention", { href: "#", "data-do": "type", "data-text": `/${words} ` }, `/${words}`);
}

export function channelMention(id, screen) {
  const name = named(screen.channels, id) ?? "unknown";
  return h("a.mention", { href: "#", "data-do": "go", "data-channel": id }, `#${name}`);
}

const channelOf = (url) => /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/.exec(url)?.[1];

function bareLink(url, screen) {
  return channelOf(url) ? channelMention(channelOf(url), screen) : link("a", url, url);
}

/** A link into Discord stays in the page. */
export function link(name, url, ...children) {
  const channel = channelOf(url);
  if (channel) return h(name, { href: "#", "data-do": "go", "data-channel": channel }, children);
  return h(name, { href: /^https?:/.test(url) && url, target: "_blank", rel: "noreferrer" }, children);
}
