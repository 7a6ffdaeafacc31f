import { Signal } from "@preact/signals-core";
import { storeField } from "../engine/fields.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { Affects } from "../reactive/doubts.js";
import { asOneEdit, prepare } from "../reactive/edit.js";
import { Follower } from "../reactive/input.js";
import { afterEdit } from "../reactive/scheduler.js";
import { check, isRecord, notOptions, NUMBER, unknownOption } from "../values/options.js";
import { checkComponents, componentsOf, removeComponent } from "./attachment.js";
import { arrayOf, partOf, stateOf, statesOf } from "./handles.js";
import { assignField, FIELDS_BY_NAME } from "./node-fields.js";
import type { RectTransformOptions } from "./rect-transform.js";
import { setSize } from "./setters.js";
import { checkChildren, checkMove, dispose, moveNode, setChildren } from "./structure.js";

const OTHER_OPTIONS: readonly string[] = ["width", "height", "components", "children", "parent"];

/** What is left to do for a field once its node is in place. */
type Start = () => void;

/** Checks and stores one field of a node that nothing knows of yet. */
export function initialise(node: LayoutNode, key: string, given: unknown): Start | null {
  const field = FIELDS_BY_NAME.get(key);
  if (field === undefined && key !== "width" && key !== "height") {
    throw unknownOption(node, key, [...FIELDS_BY_NAME.keys(), ...OTHER_OPTIONS]);
  }
  if (given === undefined) return null;
  const value: unknown = given instanceof Signal ? given.peek() : given;
  check(field?.spec ?? NUMBER, value, node, key);
  field?.store(node, value, false);
  return field !== undefined && given === value ? null : startOf(node, key, given, value);
}

/** For a size, which depends on the parent's, and for a signal to follow. */
function startOf(node: LayoutNode, key: string, given: unknown, value: unknown): Start {
  const field = FIELDS_BY_NAME.get(key);
  const axis = key === "width" ? 0 : 1;
  const assign = (next: unknown): void =>
    field ? assignField(node, field, next, false) : setSize(node, axis, next as number, key, storeField);
  return () => {
    if (field === undefined) afterEdit(() => assign(value));
    if (given instanceof Signal)
      new Follower(key, given, value, assign).start(node, field?.affects ?? Affects.X << axis);
  };
}

/** Makes a new node what its options say, after checking all of them. */
export function construct(node: LayoutNode, options: RectTransformOptions): void {
  if (!isRecord(options as unknown)) throw notOptions(node);
  let starts: readonly Start[] = NONE;
  // First, so that an error in another field can name the node.
  if (typeof options.name === "string") node.name = options.name;
  for (const key in options) {
    if (key === "components" || key === "children" || key === "parent") continue;
    const start = initialise(node, key, options[key as keyof RectTransformOptions]);
    if (start !== null) starts = starts.concat(start);
  }
  const components = options.components === undefined ? NONE : arrayOf(options.components, node, "components");
  const children = options.children === undefined ? NONE : statesOf(options.children, node);
  const parent = options.parent === undefined || options.parent === null ? null : stateOf(options.parent);
  checkComponents(node, components, 0);
  observer?.("create", node);
  if (parent !== null) prepare(parent, "children");
  if (parent !== null) checkMove(node, parent);
  checkChildren(node, children, parent);
  if (parent === null && components.length + children.length + starts.length === 0) return;
  const taken = children.length > 0 && children.some(hasParent) ? children.map(placeOf) : NONE;
  try {
    asOneEdit(() => {
      for (let i = 0; i < starts.length; i++) starts[i]();
      for (let i = 0; i < components.length; i++) partOf(components[i]).mount(node);
      if (parent !== null) moveNode(node, parent, null);
      for (let i = 0; i < children.length; i++) moveNode(children[i], node, null);
    });
  } catch (error) {
    abandon(node, taken);
    throw error;
  }
}

const hasParent = (node: LayoutNode): boolean => node.parent !== null;

type Place = readonly [child: LayoutNode, parent: LayoutNode | null, next: LayoutNode | null];

const placeOf = (child: LayoutNode): Place => [child, child.parent, child.next];

/** The caller gets an error in place of the node, and so could never stop what it has started. */
function abandon(node: LayoutNode, taken: readonly Place[]): void {
  asOneEdit(() => {
    for (const [child, old, next] of taken.toReversed()) moveNode(child, old, next?.parent === old ? next : null);
    setChildren(node, NONE);
    for (const component of componentsOf(node)) removeComponent(node, component);
    dispose(node);
  });
}
