// Building elements, and changing those on screen to match. Text is never parsed as HTML.

/** `h("a.link", {href}, ...children)`. Attributes and children that are false or null are left out. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (value != null && value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** Elements stay in place where they can, so focus and pictures survive an edit. */
export function morph(parent, children) {
  const wanted = present(children);
  const keys = new Set(wanted.map(keyOf));
  for (const old of [...parent.childNodes]) if (keyOf(old) && !keys.has(keyOf(old))) old.remove();
  wanted.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (old.nodeName !== node.nodeName || !(node instanceof Element)) {
      if (!old.isEqualNode(node)) old.replaceWith(node);
    } else if (!old.isEqualNode(node)) update(old, node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, node) {
  for (const { name } of [...old.attributes]) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, [...node.childNodes]);
}

const keyOf = (node) => node.dataset?.key;

const present = (children) =>
  children
    .flat(Infinity)
    .filter(Boolean)
    .map((it) => (it instanceof Node ? it : new Text(it)));

export const $ = (id) => document.getElementById(id);
