import type { LayoutNode } from "../engine/node.js";
import { Affects } from "../reactive/doubts.js";
import { edit } from "../reactive/edit.js";
import { inputsOf } from "../reactive/input.js";
import { findOutput, type Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import { refusal, show } from "../values/options.js";
import { keepList } from "../values/results.js";
import { Component } from "./component.js";
import { partOf, partsOf } from "./handles.js";

export function componentsOf(node: LayoutNode): Component[] {
  return partsOf(node).map((part) => part.component);
}

export const COMPONENTS: Derivation<readonly Component[]> = {
  name: "components",
  need: Need.Stored,
  read: (node, old) => keepList(old, componentsOf(node)),
};

/** Throws unless the components from `from` on can join those before them on `node`. */
export function checkComponents(node: LayoutNode, components: readonly Component[], from: number): void {
  for (let i = from; i < components.length; i++) {
    const component = components[i];
    if (!(component instanceof Component)) {
      throw refusal(node, "invalid-value", "components", `a component must be an instance, not ${show(component)}.`);
    }
    if (partOf(component).host !== null || (i > 0 && components.indexOf(component) < i)) {
      const problem = `${partOf(component).describe().label} is already in use. Remove it first, or make another.`;
      throw refusal(node, "component-in-use", "components", problem);
    }
    const role = i === 0 ? undefined : component.role;
    if (role !== undefined && firstWith(role, components) < i) {
      throw refusal(node, "duplicate-component", "components", `it already has a ${role}. Remove that one first.`);
    }
  }
}

function firstWith(role: string, components: readonly Component[]): number {
  return components.findIndex((other) => other.role === role);
}

export function addComponent(node: LayoutNode, component: Component): void {
  const components = [...componentsOf(node), component];
  checkComponents(node, components, components.length - 1);
  const older = [...inputsOf(node)];
  try {
    edit(node, "components", Affects.Everything, () => {
      partOf(component).mount(node);
      findOutput(node, COMPONENTS)?.changed();
    });
  } catch (error) {
    // One whose own effect could not start is taken off again.
    if (inputsOf(node).some((input) => input.hasFailed && !older.includes(input))) removeComponent(node, component);
    throw error;
  }
}

export function checkAttached(node: LayoutNode, component: Component): void {
  if (componentsOf(node).includes(component)) return;
  throw refusal(node, "not-attached", "components", "cannot remove a component that it does not have.");
}

export function removeComponent(node: LayoutNode, component: Component): void {
  checkAttached(node, component);
  edit(node, "components", Affects.Everything, () => {
    partOf(component).unmount();
    findOutput(node, COMPONENTS)?.changed();
  });
}
