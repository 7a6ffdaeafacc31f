import { isIgnored, updateMembership } from "../engine/hierarchy.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import { updateStored, type Storage } from "../reactive/stored-signal.js";
import { refusal, show } from "../values/options.js";
import { Component } from "./component.js";
import { readOnlyStorage } from "./node-fields.js";

export function componentsOf(node: LayoutNode): readonly Component[] {
  return node.parts as readonly Component[];
}

export const COMPONENTS: Storage<LayoutNode, readonly Component[]> = readOnlyStorage("components", (node) =>
  Object.freeze([...componentsOf(node)]),
);

/** Throws unless the components from `from` on can join those before them on `node`. */
export function checkComponents(node: LayoutNode, components: readonly Component[], from: number): void {
  for (let i = from; i < components.length; i++) {
    const component: unknown = components[i];
    if (!(component instanceof Component)) {
      throw refusal(node, "invalid-value", "components", `a component must be an instance, not ${show(component)}.`);
    }
    if (component.host !== null || components.indexOf(component) < i) {
      const problem = `${component.describe().label} is already in use. Remove it first, or make another.`;
      throw refusal(node, "component-in-use", "components", problem);
    }
    const { role } = component;
    if (role !== undefined && components.findIndex((other) => other.role === role) < i) {
      throw refusal(node, "duplicate-component", "components", `it already has a ${role}. Remove that one first.`);
    }
  }
}

function setParts(node: LayoutNode, parts: readonly Component[], changed: Component): void {
  const leaves = node.flags & Flag.Member && isIgnored(parts);
  if (leaves || changed.mayRelease("enabled", false)) beforeRelease(node);
  node.parts = parts;
  changed.sync();
  updateMembership(node);
  updateStored(node, COMPONENTS);
}

export function addComponent(node: LayoutNode, component: Component): void {
  edit(node, "components", () => {
    const parts = [...componentsOf(node), component];
    checkComponents(node, parts, parts.length - 1);
    component.mount(node);
    setParts(node, parts, component);
  });
}

export function removeComponent(node: LayoutNode, component: Component): void {
  edit(node, "components", () => {
    const parts = componentsOf(node).filter((other) => other !== component);
    if (parts.length === node.parts.length) {
      throw refusal(node, "not-attached", "components", "cannot remove a component that it does not have.");
    }
    setParts(node, parts, component);
    component.unmount();
  });
}
