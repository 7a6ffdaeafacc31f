import { updateMembership } from "../engine/hierarchy.js";
import type { LayoutNode } from "../engine/node.js";
import { isIgnored, partsOf, removePart } from "../engine/parts.js";
import { Flag } from "../engine/slots.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import { updateStored, type Storage } from "../reactive/stored-signal.js";
import { refusal, show } from "../values/options.js";
import { ComponentPart } from "./component-part.js";
import type { Component } from "./component.js";
import { readOnlyStorage } from "./node-fields.js";

export function componentsOf(node: LayoutNode): Component[] {
  return partsOf(node).map((part) => part.component as Component);
}

export const COMPONENTS: Storage<LayoutNode, readonly Component[]> = readOnlyStorage("components", (node) =>
  Object.freeze(componentsOf(node)),
);

/** Throws unless the components from `from` on can join those before them on `node`. */
export function checkComponents(node: LayoutNode, components: readonly Component[], from: number): void {
  for (let i = from; i < components.length; i++) {
    const component = components[i];
    const part: unknown = (component as Component | undefined)?.asPart;
    if (!(part instanceof ComponentPart)) throw notComponent(node, component);
    if (part.host !== null) throw inUse(node, component);
    if (i > 0) checkBeside(node, components, i);
  }
}

function checkBeside(node: LayoutNode, components: readonly Component[], index: number): void {
  const component = components[index];
  if (components.indexOf(component) < index) throw inUse(node, component);
  const { role } = component;
  for (let i = 0; role !== undefined && i < index; i++) {
    if (components[i].role !== role) continue;
    throw refusal(node, "duplicate-component", "components", `it already has a ${role}. Remove that one first.`);
  }
}

function notComponent(node: LayoutNode, value: unknown): Error {
  return refusal(node, "invalid-value", "components", `a component must be an instance, not ${show(value)}.`);
}

function inUse(node: LayoutNode, component: Component): Error {
  const problem = `${component.describe().label} is already in use. Remove it first, or make another.`;
  return refusal(node, "component-in-use", "components", problem);
}

/** Puts checked components on a node that has none. They act once it is live. */
export function mountComponents(node: LayoutNode, components: readonly Component[]): void {
  for (let i = 0; i < components.length; i++) components[i].asPart.mount(node);
}

function componentChanged(node: LayoutNode, component: Component): void {
  component.sync();
  updateMembership(node);
  updateStored(node, COMPONENTS);
}

export function addComponent(node: LayoutNode, component: Component): void {
  edit(node, "components", () => {
    const parts = [...componentsOf(node), component];
    checkComponents(node, parts, parts.length - 1);
    component.asPart.mount(node);
    if (node.flags & Flag.Member && isIgnored(node)) beforeRelease(node);
    componentChanged(node, component);
  });
}

export function removeComponent(node: LayoutNode, component: Component): void {
  edit(node, "components", () => {
    if (!componentsOf(node).includes(component)) {
      throw refusal(node, "not-attached", "components", "cannot remove a component that it does not have.");
    }
    const leaves = node.flags & Flag.Member && isIgnored(node, component.asPart);
    if (leaves || component.mayRelease("enabled", false)) beforeRelease(node);
    removePart(node, component.asPart);
    componentChanged(node, component);
    component.asPart.unmount();
  });
}
