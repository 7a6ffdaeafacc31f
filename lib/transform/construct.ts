import { Signal } from "@preact/signals-core";
import { NONE, type LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { Flag } from "../engine/slots.js";
import { isUnseen } from "../engine/tree.js";
import { prepare } from "../reactive/edit.js";
import { isolate, pause } from "../reactive/scheduler.js";
import { check, isRecord, notOptions, unknownOption } from "../values/options.js";
import { checkComponents, mountComponents } from "./attachment.js";
import type { Component } from "./component.js";
import { arrayOf, stateOf, statesOf } from "./handles.js";
import { FieldBinding, FIELDS_BY_NAME, passDown, type Field } from "./node-fields.js";
import type { RectTransformOptions } from "./rect-transform.js";
import { adopt, checkChildren, checkMove, moveNode } from "./structure.js";

/** The options of a node that is left bare, for its maker to fill in. */
export const BARE: object = {};

const OPTION_NAMES: readonly string[] = [...FIELDS_BY_NAME.keys(), "components", "children", "parent"];

/** Checks and stores one field of a node that nothing knows of yet. Returns a binding if it is to follow a signal. */
export function initialiseField(node: LayoutNode, field: Field<unknown>, given: unknown): FieldBinding | null {
  const follows = given instanceof Signal;
  const value: unknown = follows ? given.peek() : given;
  check(field.spec, value, node, field.name);
  field.initialise(node, value);
  return follows ? new FieldBinding(field, given, value) : null;
}

/** The same for all of a constructor's options. */
function initialiseFields(node: LayoutNode, options: Record<string, unknown>): readonly FieldBinding[] {
  let bindings: readonly FieldBinding[] = NONE;
  // First, so that an error in another field can name the node.
  if (typeof options.name === "string") node.name = options.name;
  for (const key in options) {
    if (key === "components" || key === "children" || key === "parent") continue;
    const field = FIELDS_BY_NAME.get(key);
    if (field === undefined) throw unknownOption(node, key, OPTION_NAMES);
    const value = options[key];
    const binding = value === undefined ? null : initialiseField(node, field, value);
    if (binding !== null) bindings = bindings.concat(binding);
  }
  return bindings;
}

/** Makes a new node what its options say, after checking all of them. */
export function construct(node: LayoutNode, options: RectTransformOptions): void {
  if (!isRecord(options as unknown)) throw notOptions(node);
  const bindings = initialiseFields(node, options as Record<string, unknown>);
  const components = options.components === undefined ? NONE : arrayOf(options.components, node, "components");
  const children = options.children === undefined ? NONE : statesOf(options.children, node);
  const parent = options.parent === undefined || options.parent === null ? null : stateOf(options.parent);
  checkComponents(node, components, 0);
  observer?.("create", node);
  if (parent !== null || bindings.length > 0 || !isSelfContained(node, components, children)) {
    return connectIsolated(node, bindings, components, children, parent);
  }
  checkChildren(node, children, null);
  connect(node, components, children, null);
}

/** Whether putting these together reads and writes no signal, which is so for most nodes. */
function isSelfContained(node: LayoutNode, components: readonly Component[], children: readonly LayoutNode[]): boolean {
  if ((node.flags & Flag.Active) === 0) return false;
  for (let i = 0; i < components.length; i++) {
    const { inert, hooks } = components[i].asPart;
    if (!inert || hooks !== null) return false;
  }
  for (let i = 0; i < children.length; i++) {
    // One that follows its parent is laid out as it moves.
    if (!isUnseen(children[i]) || children[i].flags & Flag.Special) return false;
  }
  return true;
}

function connectIsolated(
  node: LayoutNode,
  bindings: readonly FieldBinding[],
  components: readonly Component[],
  children: readonly LayoutNode[],
  parent: LayoutNode | null,
): void {
  isolate(() => {
    if (parent !== null) {
      prepare(parent, "children");
      checkMove(node, parent);
    }
    checkChildren(node, children, parent);
    pause(connect, node, components, children, parent);
    for (const binding of bindings) binding.attach(node);
  });
}

function connect(
  node: LayoutNode,
  components: readonly Component[],
  children: readonly LayoutNode[],
  parent: LayoutNode | null,
): void {
  mountComponents(node, components);
  if (parent !== null) moveNode(node, parent, null);
  else passDown(node);
  for (let i = 0; i < children.length; i++) adopt(children[i], node);
}
