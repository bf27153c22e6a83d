"use strict";
// Makes the page equal to a model of it, and touches only what differs. So a refresh leaves the
// focus, the caret, the selection and the scroll position where they are.

function morph(node, model) {
  if (node.isEqualNode(model)) return node;
  if (node.nodeType !== Node.ELEMENT_NODE) return Object.assign(node, { data: model.data });
  for (const name of node.getAttributeNames()) {
    // The reader opens a <details>, not the model.
    if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, model);
  return node;
}

function morphChildren(node, model) {
  const keyOf = (child) => `${child.nodeName} ${child.id || child.dataset?.key || ""}`;
  const spare = Map.groupBy(node.childNodes, keyOf);
  const children = [...model.childNodes].map((wanted) => {
    const existing = spare.get(keyOf(wanted))?.shift();
    return existing ? morph(existing, wanted) : wanted.cloneNode(true);
  });
  for (const unwanted of [...spare.values()].flat()) unwanted.remove();
  children.forEach((child, place) => {
    if (node.childNodes[place] !== child) node.insertBefore(child, node.childNodes[place] ?? null);
  });
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
