// Building elements. Strings become text nodes, so a player's name is never read as markup.

/** Each element's event handlers, kept apart from its listeners so that `redraw` can swap them. */
const handlers = new WeakMap();

function dispatch(event) {
  handlers.get(event.currentTarget)[event.type]?.(event);
}

function listen(node, byType) {
  handlers.set(node, byType);
  for (const type of Object.keys(byType)) node.addEventListener(type, dispatch);
}

function populate(node, attributes, children) {
  const byType = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") byType[name.replace(/^on/, "")] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  listen(node, byType);
  fill(node, ...children);
  return node;
}

/** A child that a condition turned off becomes empty text, so that the later ones keep their places. */
function nodesOf(children) {
  return children
    .flat(Infinity)
    .map((child) => (child instanceof Node ? child : new Text(child === false ? "" : (child ?? ""))));
}

export function fill(node, ...children) {
  node.replaceChildren(...nodesOf(children));
}

/**
 * Like `fill`, but an element that is already in its place is updated there. It keeps the keyboard's focus, its scroll
 * position and any press that has begun on it. One whose `data-key` has changed is a different thing, and is replaced.
 */
export function redraw(parent, ...children) {
  const wanted = nodesOf(children);
  for (const [index, node] of wanted.entries()) {
    const old = parent.childNodes[index];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || old.dataset?.key !== node.dataset?.key) old.replaceWith(node);
    else if (old instanceof Element) update(old, node);
    else if (old.data !== node.data) old.data = node.data;
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function update(old, node) {
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  listen(old, handlers.get(node));
  redraw(old, ...node.childNodes);
}

export function html(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return populate(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, label);
}

/** A line drawing, from its SVG path on a grid of 24. */
export const icon = (path, name = "") =>
  svg("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
