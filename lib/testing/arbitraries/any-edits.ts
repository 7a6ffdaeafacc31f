import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import { rectTransformOptions, type OptionSpecs } from "../../index.js";
import { checkKeys } from "../options.js";
import { anyIndex } from "./any-index.js";
import { anyOption, plainOptions, plainRecord } from "./any-option.js";
import { anyComponent, anyNode, checkCount } from "./any-scene.js";
import { anyOfTypes, componentTypes, type ComponentChoice } from "./component-types.js";
import type { Edit, NodeEdit, OptionEdit } from "./edit.js";

export interface AnyEditsOptions extends ComponentChoice {
  /** The longest list. A batch counts as one. Default 12. */
  readonly maxEdits?: number;
}

function anyNodeEdit(kind: NodeEdit["kind"], model: Record<string, Arbitrary<unknown>> = {}): Arbitrary<Edit> {
  return plainRecord({ kind: fc.constant(kind), node: anyIndex(), ...model }) as Arbitrary<Edit>;
}

export function anyOptionEdit(type: string, options: OptionSpecs): Arbitrary<OptionEdit> {
  const edits = plainOptions(options).map(([option, spec]) =>
    fc
      .tuple(anyIndex(), anyOption(option, spec))
      .map(([index, value]): OptionEdit => ({ kind: "option", type, index, option, value })),
  );
  return fc.oneof(...edits);
}

function anyFieldEdit(): Arbitrary<Edit> {
  const { rotation: number, anchoredPosition: vector } = rectTransformOptions;
  const derived = { width: number, height: number, offsetMin: vector, offsetMax: vector, localPosition: vector };
  const edits = Object.entries({ ...rectTransformOptions, ...derived }).map(([field, spec]) => ({
    arbitrary: anyNodeEdit("field", { field: fc.constant(field), value: anyOption(field, spec) }),
    weight: field === "active" || field === "sizeDelta" ? 3 : 1,
  }));
  return fc.oneof(...edits);
}

function anyTreeEdit(child: Arbitrary<unknown>): Arbitrary<Edit> {
  const index = fc.nat(4);
  return fc.oneof(
    { arbitrary: anyNodeEdit("addChild", { child, index }), weight: 2 },
    anyNodeEdit("remove"),
    { arbitrary: anyNodeEdit("setParent", { parent: anyIndex(), keepInPlace: fc.boolean() }), weight: 3 },
    anyNodeEdit("setSiblingIndex", { index }),
    anyNodeEdit("reverseChildren"),
  );
}

function anyPlacementEdit(): Arbitrary<Edit> {
  const point = anyOption("pivot", rectTransformOptions.pivot);
  const length = anyOption("size", { kind: "number", default: 0 });
  return fc.oneof(
    anyNodeEdit("setPivot", { pivot: point }),
    anyNodeEdit("setAnchors", { min: point, max: point }),
    anyNodeEdit("setAnchorsToCorners"),
    anyNodeEdit("applyAnchorPreset", {
      horizontal: fc.constantFrom("left", "center", "right", "stretch"),
      vertical: fc.constantFrom("bottom", "middle", "top", "stretch"),
      setPivot: fc.boolean(),
      setPosition: fc.boolean(),
    }),
    anyNodeEdit("setInset", { edge: fc.constantFrom("left", "right", "top", "bottom"), inset: length, size: length }),
  );
}

/** One edit that is no batch. */
export function anySingleEdit(choice: ComponentChoice): Arbitrary<Edit> {
  const types = componentTypes(choice);
  const edits = [
    { arbitrary: anyFieldEdit(), weight: 5 },
    { arbitrary: anyTreeEdit(anyNode(types, 3)), weight: 4 },
    { arbitrary: anyPlacementEdit(), weight: 2 },
    { arbitrary: anyNodeEdit("removeComponent", { index: fc.nat(3) }), weight: 1 },
    { arbitrary: anyNodeEdit("read"), weight: 2 },
  ];
  if (types.size > 0) {
    edits.push(
      { arbitrary: anyOfTypes(types, (type, { schema }) => anyOptionEdit(type, schema.options)), weight: 10 },
      { arbitrary: anyNodeEdit("addComponent", { component: anyComponent(types) }), weight: 2 },
    );
  }
  return fc.oneof(...edits);
}

/** Lists of such edits, some gathered into batches. A batch that shrinks to one edit becomes that edit. */
export function anyListOf(single: Arbitrary<Edit>, maxEdits: number): Arbitrary<Edit[]> {
  const batch = fc
    .array(single, { maxLength: 6 })
    .map((edits): Edit => (edits.length === 1 ? edits[0] : { kind: "batch", edits }));
  return fc.array(fc.oneof({ arbitrary: single, weight: 5 }, batch), { maxLength: maxEdits, size: "max" });
}

/** Lists of edits for `applyEdit`: of fields, options, components and the tree, with reads and batches among them. */
export function anyEdits(options: AnyEditsOptions = {}): Arbitrary<Edit[]> {
  checkKeys("anyEdits", options, ["maxEdits", "components", "types"]);
  const { maxEdits = 12 } = options;
  checkCount("anyEdits", "maxEdits", maxEdits);
  return anyListOf(anySingleEdit(options), maxEdits);
}
