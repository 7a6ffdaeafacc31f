import { batch, Signal, untracked } from "@preact/signals-core";
import { fromJSON } from "../../index.js";
import type { Component, FromJSONOptions, RectTransform, SceneComponent } from "../../index.js";
import { checkNode, invalid } from "../options.js";
import { unlessRefused } from "./component-types.js";
import type { Edit, NodeEdit, OptionEdit } from "./edit.js";

export function preOrder(root: RectTransform, nodes: RectTransform[] = []): RectTransform[] {
  nodes.push(root);
  for (const child of root.children.value) preOrder(child, nodes);
  return nodes;
}

function pick<T>(list: readonly T[], index: number): T | undefined {
  if (!Number.isInteger(index) || index < 0)
    throw invalid("applyEdit", "an index", "a whole number, at least 0", index);
  return list[index % list.length];
}

/** Made by `fromJSON`, so that one from a factory can be saved again. */
export function makeComponent(json: SceneComponent, options: FromJSONOptions): Component {
  const holder = fromJSON({ version: 1, root: { active: false, components: [json] } }, options);
  const [component] = holder.components.value;
  holder.removeComponent(component);
  return component;
}

function setOption(root: RectTransform, { type, index, option, value }: OptionEdit): boolean {
  const candidates = preOrder(root).flatMap((node) => node.components.value.filter((each) => each.type === type));
  const component = pick(candidates, index);
  if (component !== undefined) component.option(option).value = value;
  return component !== undefined;
}

function editNode(root: RectTransform, edit: NodeEdit, options: FromJSONOptions): boolean {
  const nodes = preOrder(root);
  const node = pick(nodes, edit.node)!;
  switch (edit.kind) {
    case "addComponent":
      return unlessRefused(["duplicate-component"], () => node.addComponent(makeComponent(edit.component, options)));
    case "removeComponent": {
      const component = pick(node.components.value, edit.index);
      if (component !== undefined) node.removeComponent(component);
      return component !== undefined;
    }
    case "addChild": {
      const child = fromJSON({ version: 1, root: edit.child }, options);
      return unlessRefused(["too-deep"], () => node.addChild(child, edit.index));
    }
    case "remove":
      if (node !== root) node.setParent(null);
      return node !== root;
    case "setParent": {
      const inside = new Set(preOrder(node));
      const outside = nodes.filter((each) => !inside.has(each) && each !== node.parent.value);
      const parent = pick(outside, edit.parent);
      if (parent === undefined) return false;
      return unlessRefused(["zero-scale", "too-deep"], () => node.setParent(parent, { keepInPlace: edit.keepInPlace }));
    }
    case "setSiblingIndex":
      if (node !== root) node.setSiblingIndex(edit.index);
      return node !== root;
    case "reverseChildren":
      node.setChildren([...node.children.value].reverse());
      break;
    case "field":
      if (!(node[edit.field] instanceof Signal)) throw invalid("applyEdit", "field", "a node's field", edit.field);
      (node[edit.field] as Signal<unknown>).value = edit.value;
      break;
    case "setPivot":
      node.setPivot(edit.pivot);
      break;
    case "setAnchors":
      node.setAnchors(edit.min, edit.max);
      break;
    case "setAnchorsToCorners":
      node.setAnchorsToCorners();
      break;
    case "applyAnchorPreset": {
      const { horizontal, vertical, setPivot, setPosition } = edit;
      node.applyAnchorPreset({ horizontal, vertical }, { setPivot, setPosition });
      break;
    }
    case "setInset":
      node.setInsetAndSizeFromParentEdge(edit.edge, edit.inset, edit.size);
      break;
    case "read":
      void node.worldCorners.value;
      break;
    default:
      throw invalid("applyEdit", "kind", "one that anyEdits gives", (edit as Edit).kind);
  }
  return true;
}

/**
 * Makes an edit from `anyEdits` to the tree under `root`. Returns false, and changes nothing, if it does not suit the
 * tree, as a second group on a node does not. `options` are those that the tree was loaded with.
 */
export function applyEdit(root: RectTransform, edit: Edit, options: FromJSONOptions = {}): boolean {
  checkNode("applyEdit", "root", root);
  if (edit?.kind === undefined) throw invalid("applyEdit", "edit", "one element of a list from anyEdits", edit);
  if (edit.kind === "batch") return batch(() => edit.edits.filter((each) => applyEdit(root, each, options)).length > 0);
  return untracked(() => (edit.kind === "option" ? setOption(root, edit) : editNode(root, edit, options)));
}
