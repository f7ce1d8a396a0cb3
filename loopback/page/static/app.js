// The page: draws each screen that arrives, and sends each tap.

import { startComposer } from "./composer.js";
import { startControls } from "./controls.js";
import { $, h, morph } from "./dom.js";
import { avatar, timeline } from "./messages.js";
import { openMenu, openModal } from "./sheets.js";
import { connect } from "./socket.js";
import { setClock, tick, timestamp } from "./times.js";

const NEAR_PX = 40;
const MAX_PRESS_MS = 5000;
const CLICK_MS = 300; // how long after a finger lifts its click may come
const NEW_THREAD = {
  title: "New thread",
  components: [{ type: 18, label: "Name", component: { type: 4, custom_id: "name", max_length: 100 } }],
};

const log = $("messages");
const pingsSeen = new Map();
let screen;
let following = true;
let pressed = null;

const ask = connect(receive, (problem) => ($("problem").textContent = problem));
const type = startComposer(ask, async (text) => {
  follow(true);
  return !(await act({ do: "send", text })).error;
});
const drawControls = startControls((request) => {
  follow(true);
  return ask(request);
});

function receive(next) {
  if (next.channel !== screen?.channel || next.member !== screen?.member) following = true;
  screen = next;
  setClock(screen.now);
  sessionStorage.place = JSON.stringify({ member: screen.member, channel: screen.channel });
  draw();
}

// Nothing moves while a finger is down: a button that changed or went would lose the tap.
addEventListener("pointerdown", () => hold(MAX_PRESS_MS));
addEventListener("pointerup", () => hold(CLICK_MS));
addEventListener("pointercancel", release);
addEventListener("click", (event) => {
  const target = event.target.closest("[data-do]");
  if (target) {
    event.preventDefault();
    TAPS[target.dataset.do](target.dataset, target.closest("[data-message]")?.dataset.message, target);
  }
  release();
});

function hold(ms) {
  clearTimeout(pressed);
  pressed = setTimeout(release, ms);
}

function release() {
  clearTimeout(pressed);
  pressed = null;
  draw();
}

const TAPS = {
  click: ({ id }, message, button) => press(button, { do: "click", message, custom_id: id }),
  menu({ menu: text }, message, button) {
    const menu = JSON.parse(text);
    openMenu(menu, screen, (values) => press(button, { do: "select", message, custom_id: menu.custom_id, values }));
  },
  dismiss: (_, message) => act({ do: "dismiss", message }),
  type: ({ text }) => type(text),
  latest: () => follow(true),
  drawer: () => document.body.classList.toggle("drawer"),
  go({ member = null, channel = null }) {
    document.body.classList.remove("drawer");
    act({ do: "go", member, channel });
  },
  thread() {
    document.body.classList.remove("drawer");
    openModal(NEW_THREAD, screen, async ({ name }) => (await act({ do: "thread", name })).error);
  },
};

/** The button dims until the answer comes, and can be tapped again meanwhile. */
async function press(button, request) {
  const dimmed = button.animate({ opacity: 0.6 }, { duration: 100, fill: "forwards" });
  await act(request);
  dimmed.cancel();
}

async function act(request) {
  $("problem").textContent = "";
  const reply = await ask(request);
  if (reply.error && request.do !== "submit") $("problem").textContent = reply.error;
  if (reply.said) follow(true);
  if (reply.modal) {
    const submit = async (entered) => (await act({ do: "submit", asked: reply.asked, entered })).error;
    openModal(reply.modal, screen, submit);
  }
  return reply;
}

function follow(on) {
  following = on;
  $("latest").hidden = on;
  if (on && !pressed) log.scrollTop = log.scrollHeight;
}

// Only scrolling up stops the following. A message that grows also leaves the end out of sight.
let scrolledTo = 0;
log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_PX;
  if (atEnd || log.scrollTop < scrolledTo) [following, $("latest").hidden] = [atEnd, atEnd];
  scrolledTo = log.scrollTop;
});
new ResizeObserver(() => follow(following)).observe(log);

function draw() {
  if (pressed || !screen) return;
  const here = screen.channels.find((it) => it.id === screen.channel);
  pingsSeen.set(`${screen.member} ${here.id}`, here.ping);
  morph($("members"), ["Play as", screen.users.map(member)]);
  drawControls(screen);
  morph($("channels"), channels());
  morph($("title"), title(here));
  morph(log, timeline(screen));
  $("text").placeholder = `Message ${here.parent ? "" : "#"}${here.name}`;
  follow(following);
}

function member(it) {
  const attributes = { "data-do": "go", "data-member": it.id, "aria-pressed": String(it.id === screen.member) };
  return h("button", attributes, avatar(it, screen), it.name);
}

const unread = (it) => it.ping > (pingsSeen.get(`${screen.member} ${it.id}`) ?? 0);

function title(here) {
  const parent = screen.channels.find((it) => it.id === here.parent);
  const back = parent
    ? h("button.back", { "data-do": "go", "data-channel": parent.id, "aria-label": `Back to ${parent.name}` }, "←")
    : h("button.back.opener", { "data-do": "drawer", "aria-label": "Channels" }, "☰");
  const name = h("h1", {}, !parent && h("span.muted", {}, "# "), here.name);
  const dot = screen.channels.some(unread) && h("span.dot", { title: "You were pinged elsewhere" });
  return [back, dot, name, parent && h("span.muted", {}, `in #${parent.name}`)];
}

function channels() {
  const entry = (it) =>
    h(
      it.parent ? "button.thread" : "button",
      { "data-do": "go", "data-channel": it.id, "aria-current": it.id === screen.channel && "page" },
      h("span", {}, it.parent ? it.name : `# ${it.name}`, it.archived && " (closed)"),
      unread(it) && h("span.dot", { title: "You were pinged" }),
    );
  const below = (parent) => screen.channels.filter((it) => it.parent === parent);
  const event = (it) => h(".event", {}, it.name, h(".small", {}, timestamp(Date.parse(it.start) / 1000)));
  return [
    h("h2", {}, screen.server),
    below(null).map((it) => [entry(it), below(it.id).map(entry)]),
    h("button", { "data-do": "thread" }, "+ New thread"),
    screen.events.length > 0 && [h("h3", {}, "Events"), screen.events.map(event)],
  ];
}

setInterval(() => {
  if (pressed) return;
  tick();
  if (following && log.scrollTop >= scrolledTo) follow(true);
}, 250);
ask({ do: "go", member: null, channel: null, ...JSON.parse(sessionStorage.place ?? "{}") });
