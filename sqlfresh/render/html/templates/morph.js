"use strict";
// Updates the page to match a model, touching only what differs, so that a refresh keeps the
// focus, the caret, the selection and the scroll position.

function morph(node, model) {
  if (node.isEqualNode(model)) return node;
  if (node.nodeType !== Node.ELEMENT_NODE) return Object.assign(node, { data: model.data });
  for (const name of node.getAttributeNames()) {
    // The viewer opens a <details>, and the script sets the others, so no model has them.
    if (!["open", "style", "tabindex"].includes(name) && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
  return node;
}

function morphChildren(node, model) {
  const keyOf = (child) => `${child.nodeName} ${child.id || child.dataset?.key || child.name || ""}`;
  const spare = Map.groupBy(node.childNodes, keyOf);
  const children = [...model.childNodes].map((wanted) => {
    const existing = spare.get(keyOf(wanted))?.shift();
    return existing ? morph(existing, wanted) : wanted.cloneNode(true);
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  children.forEach((child, index) => {
    if (node.childNodes[index] !== child) node.insertBefore(child, node.childNodes[index] ?? null);
  });
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}
