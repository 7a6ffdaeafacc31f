import { fieldOf, storeField } from "../engine/fields.js";
import { updateMembership } from "../engine/hierarchy.js";
import type { LayoutNode } from "../engine/node.js";
import { isLocked } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { Affects } from "../reactive/doubts.js";
import { edit, followBeforeWrite } from "../reactive/edit.js";
import { findOutput, type Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import type { Vector2 } from "../values/geometry.js";
import { check, type OptionSpec } from "../values/options.js";
import { keepVector } from "../values/results.js";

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

export interface Field<T> extends Derivation<T> {
  readonly spec: OptionSpec;
  readonly affects: Affects;
  /** Its first slot, and -1 for the name. */
  readonly slot: number;
  /** Stores a checked value, on the driven axes too unless it is `written` directly. Returns whether that changed it. */
  store(node: LayoutNode, value: T, written: boolean): boolean;
  /** The stored value, whoever drives it. */
  stored(node: LayoutNode): T;
}

export function assignField<T>(node: LayoutNode, field: Field<T>, value: T, written: boolean): void {
  check(field.spec, value, node, field.name);
  if (written) followBeforeWrite(node);
  edit(node, field.name, field.affects, () => field.store(node, value, written));
}

function store(node: LayoutNode, slot: number, value: number, written: boolean): boolean {
  return !(written && isLocked(node, slot)) && storeField(node, slot, value);
}

type Access<T> = Pick<Field<T>, "read" | "store" | "stored">;

function field<T>(name: FieldName, slot: number, affects: Affects, access: Access<T>): Field<T> {
  const isGeometry = slot >= 0 && slot < Slot.Active;
  const made: Field<T> = {
    name,
    need: isGeometry ? Need.Place : Need.Stored,
    fields: (slot === Slot.Rotation ? 1 : 3) << slot,
    spec: rectTransformOptions[name],
    slot,
    affects,
    ...access,
    write: (node, value) => assignField(node, made, value, true),
  };
  return made;
}

function vectorField(name: FieldName, slot: number, affects: Affects = Affects.Layout): Field<Vector2> {
  return field<Vector2>(name, slot, affects, {
    read: (node, old) => keepVector(old, fieldOf(node, slot), fieldOf(node, slot + 1)),
    stored: (node) => keepVector(undefined, node.numbers[slot], node.numbers[slot + 1]),
    store: (node, { x, y }, written) => +store(node, slot, x, written) + +store(node, slot + 1, y, written) > 0,
  });
}

/** Call inside an edit, when a node's `active` has been stored or driven. */
export function activeChanged(node: LayoutNode): void {
  updateMembership(node);
  findOutput(node, FIELDS.active)?.changed();
}

export const FIELDS = {
  name: field<string>("name", -1, Affects.Nothing, {
    read: (node) => node.name,
    stored: (node) => node.name,
    store(node, name) {
      node.parent?.siblingIndex?.delete(node);
      node.name = name;
      node.parent?.siblingIndex?.add(node);
      findOutput(node, FIELDS.name)?.changed();
      return true;
    },
  }) as Field<string>,
  active: field<boolean>("active", Slot.Active, Affects.Everything, {
    read: (node) => (node.flags & Flag.Active) !== 0,
    stored: (node) => node.numbers[Slot.Active] !== 0,
    store: (node, active, written) => store(node, Slot.Active, +active, written) && (activeChanged(node), true),
  }),
  anchorMin: vectorField("anchorMin", Slot.AnchorMin),
  anchorMax: vectorField("anchorMax", Slot.AnchorMax),
  pivot: vectorField("pivot", Slot.Pivot),
  anchoredPosition: vectorField("anchoredPosition", Slot.Position, Affects.Position),
  sizeDelta: vectorField("sizeDelta", Slot.SizeDelta),
  localScale: vectorField("localScale", Slot.Scale),
  rotation: field<number>("rotation", Slot.Rotation, Affects.Position | Affects.Turn, {
    read: (node) => fieldOf(node, Slot.Rotation) + 0,
    stored: (node) => node.numbers[Slot.Rotation] + 0,
    store: (node, degrees, written) => store(node, Slot.Rotation, degrees, written),
  }),
} as const;

export const FIELDS_BY_NAME: ReadonlyMap<string, Field<unknown>> = new Map(Object.entries(FIELDS));
