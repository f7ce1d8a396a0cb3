// Modals and select menus. They open over the channel, which goes on changing behind them.

import { $, h } from "./dom.js";
import { markdown } from "./markdown.js";

const INPUT = 4, DISPLAY = 10, LABEL = 18, CHECKBOXES = 22, CHECKBOX = 23;

/** `submit` gets the values by custom_id, and returns a problem if the form should stay open. */
export function openModal(modal, screen, submit) {
  const fields = modal.components.map((it) => field(it, screen));
  const entered = () => Object.fromEntries(fields.filter((it) => it.id).map((it) => [it.id, it.read()]));
  const form = open(modal.title, fields.map((it) => it.element), "Submit", () => submit(entered()));
  for (const list of form.querySelectorAll(".choices")) {
    const row = list.querySelector("label:has(:checked)");
    if (row) list.scrollTop = row.offsetTop - row.offsetHeight;
  }
}

export function openMenu(menu, screen, submit) {
  const { element, read } = choices(menu, screen);
  const single = (menu.max_values ?? 1) === 1;
  const form = open(menu.placeholder ?? "Make a selection", element, !single && "Select", () => {
    const [low, high] = [menu.min_values ?? 1, menu.max_values ?? 1];
    if (read().length < low || read().length > high) return `Choose from ${low} to ${high}.`;
    submit(read());
  });
  // An arrow key clicks a radio button too, but only to move along them.
  let moving = false;
  form.addEventListener("keydown", ({ key }) => (moving = key.startsWith("Arrow")));
  form.addEventListener("keyup", () => (moving = false));
  form.addEventListener("click", ({ target }) => {
    if (single && !moving && target.type === "radio") form.requestSubmit();
  });
}

function open(title, body, confirm, submit) {
  const sheet = $("sheet");
  const problem = h(".problem", { role: "alert" });
  const cancel = h("button.button.secondary", { type: "button" }, "Cancel");
  const buttons = h(".row", {}, cancel, h("button.button.primary", { hidden: !confirm }, confirm));
  const form = h("form", {}, h("h2", {}, title), body, problem, buttons);
  cancel.addEventListener("click", () => sheet.close());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    problem.textContent = (await submit()) ?? "";
    if (!problem.textContent && form.isConnected) sheet.close();
  });
  sheet.replaceChildren(form);
  if (!sheet.open) sheet.showModal();
  return form;
}

function field(it, screen) {
  if (it.type === DISPLAY) return { element: h(".text", {}, markdown(it.content, screen)) };
  const part = it.type === LABEL ? it.component : it.components[0];
  const label = it.label ?? part.label;
  const { element, read } = control(part, label, screen);
  const description = it.description && h(".small", {}, it.description);
  return { id: part.custom_id, read, element: h("fieldset", {}, h("legend", {}, label), description, element) };
}

function control(it, label, screen) {
  if (it.type === CHECKBOX) {
    const element = h("input", { type: "checkbox", checked: it.default, "aria-label": label });
    return { element, read: () => element.checked };
  }
  if (it.type !== INPUT) return choices(it, screen);
  const element = h(it.style === 2 ? "textarea.input" : "input.input", {
    "aria-label": label,
    placeholder: it.placeholder,
    required: it.required ?? true,
    minlength: it.min_length,
    maxlength: it.max_length,
  });
  element.value = it.value ?? "";
  return { element, read: () => element.value };
}

/** A menu's own options, or else the server's users, roles or channels. */
export function optionsOf(menu, screen) {
  const users = [...screen.users, screen.bot];
  const channels = screen.channels.filter((it) => menu.channel_types?.includes(it.type) ?? true);
  const things = { 5: users, 6: screen.roles, 7: [...users, ...screen.roles], 8: channels }[menu.type];
  const given = (id) => menu.default_values?.some((it) => String(it.id) === id);
  return menu.options ?? things.map(({ id, name }) => ({ label: name, value: { id }, default: given(id) }));
}

function choices(menu, screen) {
  const options = optionsOf(menu, screen);
  const type = menu.type === CHECKBOXES || menu.max_values > 1 ? "checkbox" : "radio";
  const boxes = options.map((it) => h("input", { type, name: menu.custom_id, checked: it.default }));
  const rows = options.map((it, place) =>
    h("label", {}, h("span", {}, it.label, it.description && h(".small", {}, it.description)), boxes[place]),
  );
  const read = () => options.filter((_, place) => boxes[place].checked).map((it) => it.value);
  const element = h(".choices", {}, rows);
  if (type === "radio" && menu.min_values === 0) {
    let before = boxes.find((it) => it.checked); // a second tap takes the choice back
    element.addEventListener("click", ({ target }) => {
      if (target.type !== "radio") return;
      target.checked = target !== before;
      before = target.checked ? target : null;
    });
  }
  return { element, read };
}
