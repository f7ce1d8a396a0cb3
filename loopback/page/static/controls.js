// The demo's own controls: its clock, its members and its bot.

import { $, h, morph } from "./dom.js";
import { avatar } from "./messages.js";
import { now, timestamp } from "./times.js";

const UNITS = { minutes: 60, hours: 3600, days: 86400, weeks: 7 * 86400 };

/** Returns a function that draws them for a screen. `send` resolves to the reply. */
export function startControls(send) {
  const sheet = $("controls");
  const ask = async (request) => ($("refusal").textContent = (await send({ do: "control", ...request })).error ?? "");
  // What takes a while is watched in the channel, so the sheet comes back only with a refusal.
  async function watch(request) {
    sheet.close();
    sheet.ariaBusy = "true";
    if (await ask(request)) sheet.showModal();
    sheet.ariaBusy = null;
  }

  $("unit").append(...Object.entries(UNITS).map(([name, value]) => h("option", { value, selected: name === "hours" }, name)));
  $("forward").addEventListener("submit", (event) => {
    event.preventDefault();
    watch({ control: "forward", seconds: $("amount").value * $("unit").value });
  });
  addEventListener("click", ({ target }) => {
    const control = target.closest("button[data-control]")?.dataset.control;
    if (control === "open") {
      $("refusal").textContent = "";
      morph($("now"), [timestamp(now(), "F")]);
      sheet.showModal();
    } else if (control === "close" || target === sheet) sheet.close();
    else if (control === "add" || control === "stop") ask({ control });
    else if (control) watch({ control });
  });
  $("people").addEventListener("change", ({ target }) => {
    const { control, member } = target.dataset;
    ask({ control, member, on: target.checked, locale: target.value });
  });

  return (screen) => {
    const { controls } = screen;
    $("open-controls").hidden = !controls;
    $("doing").hidden = !controls?.doing;
    if (!controls) return;
    morph($("people"), controls.members.map((it) => person(it, screen)));
    morph($("doing"), doing(screen));
  };
}

function person({ id, locale, computer }, screen) {
  const user = screen.users.find((it) => it.id === id);
  const about = (control, label) => ({ "data-control": control, "data-member": id, "aria-label": label });
  const languages = Object.entries(screen.controls.languages).map(([value, name]) =>
    h("option", { value, selected: value === locale }, name),
  );
  return h(
    ".person",
    { "data-key": id },
    h("span", {}, avatar(user, screen), " ", user.name),
    h("select.input", about("language", `${user.name}'s language`), languages),
    h("input", { type: "checkbox", checked: computer, ...about("computer", `The computer plays ${user.name}`) }),
  );
}

function doing(screen) {
  if (screen.controls.doing === "restart") return ["The bot is restarting…"];
  const stop = h("button.button.secondary", { "data-control": "stop" }, "Stop");
  return [h("span", {}, "Going forward: ", timestamp(screen.now, "s")), stop];
}
