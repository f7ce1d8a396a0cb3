// The box that takes chat and commands, with its suggestions.

import { $, h, morph } from "./dom.js";

const PAUSE_MS = 80;

/** Returns a function that puts text in the box. `send` resolves to whether the text was taken. */
export function startComposer(ask, send) {
  const box = $("text");
  let suggestions = [];
  let chosen = -1;
  let timer;

  function show(found, place = -1) {
    [suggestions, chosen] = [found, place];
    morph($("suggestions"), found.map((it, at) => suggestion(it, at === place)));
    $("suggestions").children[Math.max(place, 0)]?.scrollIntoView({ block: "nearest" });
  }

  function changed() {
    box.style.height = "";
    box.style.height = box.value && `${box.scrollHeight}px`;
    $("problem").textContent = "";
    clearTimeout(timer);
    const text = box.value.trimStart();
    if (!text.startsWith("/")) return show([]);
    show(suggestions);
    timer = setTimeout(async () => {
      const reply = await ask({ do: "suggest", text });
      if (box.value.trimStart() === text && timer) show(reply.suggestions ?? []);
    }, PAUSE_MS);
  }

  function close() {
    clearTimeout(timer);
    timer = null;
    show([]);
  }

  function type(text) {
    box.value = text;
    box.focus();
    show([]);
    changed();
  }

  box.addEventListener("input", changed);
  box.addEventListener("keydown", (event) => {
    const { key } = event;
    const count = suggestions.length;
    if (event.isComposing || event.shiftKey) return;
    if (key === "ArrowDown" && count) show(suggestions, (chosen + 1) % count);
    else if (key === "ArrowUp" && count) show(suggestions, (Math.max(chosen, 0) + count - 1) % count);
    else if (key === "Tab" && count) type(suggestions[Math.max(chosen, 0)].text);
    else if (key === "Enter" && chosen >= 0) type(suggestions[chosen].text);
    else if (key === "Enter") $("composer").requestSubmit();
    else if (key === "Escape") close();
    else return;
    event.preventDefault();
  });
  addEventListener("pointerdown", ({ target }) => target.closest("#composer") || close());
  $("composer").addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = box.value.trim();
    if (!text) return;
    type("");
    if (!(await send(text)) && !box.value) {
      box.value = text; // to be put right, not typed again
      box.style.height = `${box.scrollHeight}px`;
    }
  });
  return type;
}

function suggestion({ label, detail, text }, selected) {
  const attributes = { role: "option", "aria-selected": String(selected), "data-do": "type", "data-text": text };
  return h("", attributes, h("b", {}, label), detail && h(".small", {}, detail));
}
