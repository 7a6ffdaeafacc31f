import type { ReadonlySignal } from "@preact/signals-core";
import { fieldOf, presetField, storeField } from "../engine/fields.js";
import { inherit, updateMembership } from "../engine/hierarchy.js";
import type { LayoutNode } from "../engine/node.js";
import { outdatePaths } from "../engine/paths.js";
import { writeField } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { Binding } from "../reactive/binding.js";
import { Reach, readOnly, type Derivation } from "../reactive/derived-signal.js";
import { beforeLeaving, edit, restructure } from "../reactive/edit.js";
import { catchUp } from "../reactive/scheduler.js";
import { Phase } from "../reactive/session.js";
import { updateStored, type Storage } from "../reactive/stored-signal.js";
import type { Vector2 } from "../values/geometry.js";
import { keepVector } from "../values/results.js";
import { check, uniform, type OptionSpec } from "../values/options.js";

/** A RectTransform's own fields, declared as a component declares its options. */
export const rectTransformOptions = {
  name: { kind: "string", default: "" },
  active: { kind: "boolean", default: true },
  anchorMin: { kind: "vector", default: { x: 0.5, y: 0.5 } },
  anchorMax: { kind: "vector", default: { x: 0.5, y: 0.5 } },
  pivot: { kind: "vector", default: { x: 0.5, y: 0.5 } },
  anchoredPosition: { kind: "vector", default: { x: 0, y: 0 } },
  sizeDelta: { kind: "vector", default: { x: 100, y: 100 } },
  localScale: { kind: "vector", default: { x: 1, y: 1 } },
  rotation: { kind: "number", default: 0 },
} as const;

export type FieldName = keyof typeof rectTransformOptions;
export type VectorFieldName = Exclude<FieldName, "name" | "active" | "rotation">;

export interface Field<T> {
  readonly name: FieldName;
  readonly spec: OptionSpec;
  /** Sets it on a node that nothing knows of yet. */
  initialise(node: LayoutNode, value: T): void;
  /** Sets a checked value. One that comes from a followed signal is stored even while the field is driven. */
  assign(node: LayoutNode, value: T, followed: boolean): void;
  /** The stored value, whoever drives it. */
  stored(node: LayoutNode): T;
}

export interface NumericField<T> extends Field<T>, Derivation<T> {
  readonly name: FieldName;
  readonly slot: number;
}

function write<T>(this: Field<T>, node: LayoutNode, value: T): void {
  check(this.spec, value, node, this.name);
  this.assign(node, value, false);
}

/** A stored value that only the tree's own methods change. */
export function readOnlyStorage<T>(name: string, read: (node: LayoutNode) => T): Storage<LayoutNode, T> {
  return {
    refresh: catchUp,
    read,
    write(node) {
      throw readOnly(node, name);
    },
  };
}

function vectorField(name: VectorFieldName, slot: number): NumericField<Vector2> {
  return {
    name,
    slot,
    spec: uniform(rectTransformOptions[name]),
    reach: Reach.Own,
    read: (node, old) => keepVector(old, fieldOf(node, slot), fieldOf(node, slot + 1)),
    stored: (node) => keepVector(undefined, node.get(slot), node.get(slot + 1)),
    write,
    initialise(node, { x, y }) {
      presetField(node, slot, x);
      presetField(node, slot + 1, y);
    },
    assign(node, { x, y }, followed) {
      const set = followed ? storeField : writeField;
      edit(node, name, () => {
        set(node, slot, x);
        set(node, slot + 1, y);
      });
    },
  };
}

const rotation: NumericField<number> = {
  name: "rotation",
  slot: Slot.Rotation,
  spec: uniform(rectTransformOptions.rotation),
  reach: Reach.Own,
  read: (node) => fieldOf(node, Slot.Rotation) + 0,
  stored: (node) => node.get(Slot.Rotation) + 0,
  write,
  initialise: (node, value) => presetField(node, Slot.Rotation, value),
  assign: (node, value, followed) =>
    edit(node, "rotation", () => (followed ? storeField : writeField)(node, Slot.Rotation, value)),
};

const nameOf = (node: LayoutNode): string => node.name;

const name: Field<string> & Storage<LayoutNode, string> = {
  name: "name",
  spec: uniform(rectTransformOptions.name),
  refresh: catchUp,
  read: nameOf,
  stored: nameOf,
  write,
  initialise: (node, value) => void (node.name = value),
  assign: (node, value) =>
    restructure(node, "name", () => {
      node.name = value;
      outdatePaths();
      updateStored(node, name);
    }),
};

const isActive = (node: LayoutNode): boolean => (node.flags & Flag.Active) !== 0;

const active: Field<boolean> & Storage<LayoutNode, boolean> = {
  name: "active",
  spec: uniform(rectTransformOptions.active),
  refresh: catchUp,
  read: isActive,
  stored: isActive,
  write,
  initialise: (node, value) => void (node.flags = value ? node.flags | Flag.Active : node.flags & ~Flag.Active),
  assign: (node, value) =>
    restructure(node, "active", () => {
      if (value === isActive(node)) return;
      if (node.flags & Flag.Live) beforeLeaving(node);
      node.flags ^= Flag.Active;
      updateMembership(node);
      passDown(node);
      updateStored(node, active);
    }),
};

export const ACTIVE_IN_HIERARCHY: Storage<LayoutNode, boolean> = readOnlyStorage(
  "activeInHierarchy",
  (node) => (node.flags & Flag.Live) !== 0,
);

const livenessChanged = (node: LayoutNode): void => updateStored(node, ACTIVE_IN_HIERARCHY);

/** Passes down what descendants inherit, after a change to the node or its place. */
export function passDown(node: LayoutNode): void {
  inherit(node, livenessChanged);
}

export const FIELDS = {
  name,
  active,
  anchorMin: vectorField("anchorMin", Slot.AnchorMin),
  anchorMax: vectorField("anchorMax", Slot.AnchorMax),
  pivot: vectorField("pivot", Slot.Pivot),
  anchoredPosition: vectorField("anchoredPosition", Slot.Position),
  sizeDelta: vectorField("sizeDelta", Slot.SizeDelta),
  localScale: vectorField("localScale", Slot.Scale),
  rotation,
} as const;

export const FIELDS_BY_NAME: ReadonlyMap<string, Field<unknown>> = new Map(Object.entries(FIELDS));

export class FieldBinding extends Binding {
  private readonly field: Field<unknown>;
  private good: unknown;

  constructor(field: Field<unknown>, source: ReadonlySignal<unknown>, initial: unknown) {
    super(source, initial);
    this.field = field;
    this.good = initial;
  }

  phase(): Phase {
    return this.field === active && this.seen === false ? Phase.Release : Phase.Value;
  }

  protected follow(value: unknown): void {
    if (this.node === null) return;
    check(this.field.spec, value, this.node, this.field.name);
    this.good = value;
    this.field.assign(this.node, value, true);
  }

  override resume(properties: number): void {
    const { field, good } = this;
    if (!("slot" in field)) return;
    const parts = typeof good === "number" ? [good] : [(good as Vector2).x, (good as Vector2).y];
    parts.forEach((part, axis) => {
      const slot = (field.slot as number) + axis;
      if (properties & (1 << slot)) this.node!.set(slot, part);
    });
  }
}
