import { Signal } from "@preact/signals-core";
import { NONE, type LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { Flag } from "../engine/slots.js";
import { prepare } from "../reactive/edit.js";
import { isolate, pause } from "../reactive/scheduler.js";
import { check, unknownOption } from "../values/options.js";
import { checkComponents } from "./attachment.js";
import type { Component } from "./component.js";
import { FieldBinding, FIELDS_BY_NAME, passDown } from "./node-fields.js";
import { checkChildren, checkMove, graft, moveNode } from "./structure.js";

const LINKS: readonly string[] = ["components", "children", "parent"];

/** Checks and stores a new node's fields. Returns a binding for each that is to follow a signal. */
export function initialiseFields(node: LayoutNode, options: Record<string, unknown>): readonly FieldBinding[] {
  let bindings: readonly FieldBinding[] = NONE;
  // First, so that an error in another field can name the node.
  if (typeof options.name === "string") node.name = options.name;
  for (const key in options) {
    const field = FIELDS_BY_NAME.get(key);
    if (field === undefined) {
      if (LINKS.includes(key)) continue;
      throw unknownOption(node, key, [...FIELDS_BY_NAME.keys(), ...LINKS]);
    }
    let value = options[key];
    if (value === undefined) continue;
    if (value instanceof Signal) {
      const source = value;
      value = source.peek();
      bindings = [...bindings, new FieldBinding(field, source, value)];
    }
    check(field.spec, value, node, key);
    field.initialise(node, value);
  }
  return bindings;
}

/** Ties a new node to everything else, after checking all of it. */
export function connect(
  node: LayoutNode,
  bindings: readonly FieldBinding[],
  components: readonly Component[],
  children: readonly LayoutNode[],
  parent: LayoutNode | null,
): void {
  checkComponents(node, components, 0);
  observer?.("create", node);
  isolate(() => {
    if (parent !== null) {
      prepare(parent, "children");
      checkMove(node, parent);
    }
    if (children.length > 0) checkChildren(node, children, parent);
    pause(() => {
      for (const component of components) component.mount(node);
      node.parts = components;
      if (parent !== null) graft(node, parent, null);
      else passDown(node);
      for (const binding of bindings) binding.attach(node);
      for (const child of children) {
        // What is declared under an inactive node has never been driven, as in a scene that was just loaded.
        if (child.parent === null && (child.flags & Flag.Built) === 0 && (node.flags & Flag.Live) === 0)
          graft(child, node, null);
        else moveNode(child, node, null);
      }
    });
  });
}
