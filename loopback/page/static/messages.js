// A channel's messages and their components, as elements.

import { h } from "./dom.js";
import { channelMention, commandMention, inline, link, markdown } from "./markdown.js";
import { optionsOf } from "./sheets.js";
import { day, sentAt } from "./times.js";

const GROUPED_S = 7 * 60;
const STYLES = [null, "primary", "secondary", "success", "danger", "secondary"];
const COLOURS = ["#5865f2", "#2e9e63", "#d9822b", "#c2417f"];

export function timeline(screen) {
  const here = screen.channels.find((it) => it.id === screen.channel);
  const threads = screen.channels.filter((it) => it.parent === here.id);
  const entries = [...screen.messages, ...threads].sort((a, b) => a.at - b.at);
  const start = h(
    ".start",
    { "data-key": `start ${here.id} ${screen.member}` },
    h("h2", {}, here.parent ? here.name : `Welcome to #${here.name}`),
    screen.controls && "Tap Demo, at the top, to add members or put the clock forward.",
  );
  const drawn = entries.map((it, place) => {
    const before = entries[place - 1];
    const newDay = !before || day(before.at) !== day(it.at);
    return [
      newDay && h(".day", { "data-key": day(it.at) }, day(it.at)),
      it.author ? message(it, newDay ? null : before, screen) : threadStart(it, screen),
    ];
  });
  return [start, drawn];
}

export function avatar(user, screen) {
  const colour = COLOURS[(screen.users.findIndex((it) => it.id === user.id) + 1) % COLOURS.length];
  return h("span.avatar", { style: `background:${colour}`, "aria-hidden": "true" }, user.name[0]);
}

function threadStart(thread, screen) {
  const attributes = { "data-key": `thread ${thread.id}` };
  return h(".notice", attributes, "A thread was started: ", channelMention(thread.id, screen));
}

function message(it, before, screen) {
  const sameAuthor = before?.author?.id === it.author.id && before.ephemeral === it.ephemeral;
  const grouped = sameAuthor && !it.answers && it.at - before.at < GROUPED_S;
  const marks = Object.entries({ grouped, ephemeral: it.ephemeral, pinged: it.pinged });
  const name = ["article", ...marks.filter(([, on]) => on).map(([mark]) => mark)].join(".");
  const content = it.content && markdown(it.content, screen);
  if (it.edited) content.at(-1)?.append(h("span.edited", {}, " (edited)"));
  return h(
    name,
    { "data-key": it.id, "data-message": it.id },
    it.answers && answers(it.answers, screen),
    !grouped && author(it, screen),
    h(
      ".body",
      {},
      it.thinking && h(".muted", {}, `${it.author.name} is thinking…`),
      content && h(".text", {}, content),
      it.components.map((part) => component(part, screen)),
    ),
    it.ephemeral &&
      h("footer", {}, "Only you can see this · ", h("a", { href: "#", "data-do": "dismiss" }, "Dismiss message")),
  );
}

function answers({ user, command, text }, screen) {
  const rest = command ? ["used ", commandMention(command)] : inline(text.replace(/^-?#+ /, ""), screen);
  return h(".answers", {}, avatar(user, screen), h("b", {}, user.name), " ", rest);
}

function author({ author, at }, screen) {
  const tag = author.bot && h("span.tag", {}, "APP");
  return h(".author", {}, avatar(author, screen), h("b", {}, author.name), tag, h("small", {}, sentAt(at)));
}

function component(it, screen) {
  const children = () => it.components.map((part) => component(part, screen));
  switch (it.type) {
    case 1:
      return h(".row", {}, children());
    case 2:
      return button(it);
    case 9:
      return h(".section", {}, h(".body", {}, children()), component(it.accessory, screen));
    case 10:
      return h(".text", {}, markdown(it.content, screen));
    case 11:
      return h(".thumbnail", {}, picture(it));
    case 12:
      return h(".gallery", {}, it.items.map(picture));
    case 13:
      return download(it);
    case 14:
      return h("hr", { "data-spacing": it.spacing ?? 1, "data-blank": it.divider === false });
    case 17:
      return container(it, children());
    default:
      return menu(it, screen);
  }
}

function button(it) {
  const label = [it.emoji?.name, it.label].filter(Boolean).join(" ");
  if (it.url) return link("a.button.secondary", it.url, h("span", {}, `${label} ↗`));
  const attributes = { "data-do": "click", "data-id": it.custom_id, disabled: it.disabled };
  return h(`button.button.${STYLES[it.style]}`, attributes, h("span", {}, label));
}

function menu(it, screen) {
  const chosen = optionsOf(it, screen).filter((option) => option.default).map((option) => option.label);
  const title = it.placeholder ?? "Make a selection";
  const attributes = { "data-do": "menu", "data-menu": JSON.stringify(it), disabled: it.disabled, title };
  return h("button.menu", attributes, chosen.length ? h("span", {}, chosen.join(", ")) : h("span.muted", {}, title));
}

/** A picture from another site is shown by its description alone. */
function picture({ media, description }) {
  const src = media.attachment_id && `files/${media.attachment_id}`;
  return h("img", { src, alt: description ?? "", width: media.width, height: media.height });
}

function download({ file, name, size }) {
  const save = h("a", { href: `files/${file.attachment_id}`, download: name }, name);
  return h(".file", {}, save, h(".small", {}, `${(size / 1024).toFixed(2)} KB`));
}

function container({ accent_color: colour }, children) {
  const style = colour != null && `--accent:#${colour.toString(16).padStart(6, "0")}`;
  return h(".container.body", { style }, children);
}
