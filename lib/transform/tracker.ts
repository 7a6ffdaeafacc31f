import { Arrangement } from "../engine/arrangement.js";
import type { Claim, FitterPart, GroupPart } from "../engine/contracts.js";
import { driveField } from "../engine/fields.js";
import { setArrangement } from "../engine/hierarchy.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { addClaim, removeClaim } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { Affects } from "../reactive/doubts.js";
import { asOneEdit, edit, prepare } from "../reactive/edit.js";
import { check, NUMBER, refusal, STATE, type OptionSpec } from "../values/options.js";
import { stateOf } from "./handles.js";
import { activeChanged } from "./node-fields.js";
import type { RectTransform } from "./rect-transform.js";

/** Bit flags for the fields that a driver can claim. */
export const DrivenTransformProperties = {
  None: 0,
  AnchorMinX: 1 << Slot.AnchorMin,
  AnchorMinY: 2 << Slot.AnchorMin,
  AnchorMaxX: 1 << Slot.AnchorMax,
  AnchorMaxY: 2 << Slot.AnchorMax,
  PivotX: 1 << Slot.Pivot,
  PivotY: 2 << Slot.Pivot,
  AnchoredPositionX: 1 << Slot.Position,
  AnchoredPositionY: 2 << Slot.Position,
  SizeDeltaX: 1 << Slot.SizeDelta,
  SizeDeltaY: 2 << Slot.SizeDelta,
  ScaleX: 1 << Slot.Scale,
  ScaleY: 2 << Slot.Scale,
  Rotation: 1 << Slot.Rotation,
  AnchorMin: 3 << Slot.AnchorMin,
  AnchorMax: 3 << Slot.AnchorMax,
  Anchors: 15 << Slot.AnchorMin,
  Pivot: 3 << Slot.Pivot,
  AnchoredPosition: 3 << Slot.Position,
  SizeDelta: 3 << Slot.SizeDelta,
  Scale: 3 << Slot.Scale,
  /** Every field above. */
  All: (1 << Slot.Active) - 1,
  /** Driven as 1 or 0. */
  Active: 1 << Slot.Active,
} as const;

const FLAGS: OptionSpec = { kind: "number", default: 0, min: 0, max: (1 << Slot.FieldCount) - 1, integer: true };

/** Each component's claims, other than a fitter's on its own node, which only the component could otherwise find. */
export const distantClaims: WeakMap<object, Set<Claim>> = /* @__PURE__ */ new WeakMap();

/** The state of the controller on `node` whose own tracker this is, if it has the method `kind`. */
function ownerOf<T>(tracker: object, node: LayoutNode, kind: "fit" | "arrange"): T | null {
  let part = node.firstPart;
  while (part !== null && (part as { tracker?: object }).tracker !== tracker) part = part.next;
  return part !== null && (part as Partial<FitterPart & GroupPart>)[kind] !== undefined ? (part as T) : null;
}

function editClaim(claim: Claim, affects: Affects, change: () => void): void {
  const hides = claim.wanted >> Slot.Active !== 0;
  edit(claim.node, "drivenProperties", hides ? Affects.Everything : affects, () => {
    change();
    if (hides) activeChanged(claim.node);
  });
}

function release(claim: Claim | Arrangement): void {
  const { node } = claim;
  if (claim instanceof Arrangement)
    return edit(node, "drivenProperties", Affects.Layout, () => setArrangement(node, null));
  editClaim(claim, Affects.Layout, () => removeClaim(claim));
  distantClaims.get(claim.driver)?.delete(claim);
}

/** A driver's claims in the driven-properties registry. A claimed field reads as its driver sets it, and ignores writes. */
export class DrivenRectTransformTracker {
  private claims: (Claim | Arrangement)[] = NONE as never[];

  /**
   * Claims fields of `node` for `driver`. Those also in `writable` keep taking writes, for a driver that only adjusts
   * the stored value.
   */
  add(driver: object, node: RectTransform, properties: number, writable: number = 0): void {
    const state = stateOf(node);
    check(FLAGS, properties, state, "properties");
    check(FLAGS, writable, state, "writable");
    if (properties === 0) return;
    const fitter = ownerOf<FitterPart>(this, state, "fit");
    const claim: Claim = {
      node: state,
      driver,
      tracker: this,
      fitter,
      wanted: properties,
      properties,
      writable,
      values: null,
    };
    editClaim(claim, Affects.Layout, () => {
      this.keep(claim);
      addClaim(claim);
      if (fitter === null && STATE in Object(driver))
        distantClaims.set(driver, (distantClaims.get(driver) ?? new Set()).add(claim));
    });
  }

  /** For a `LayoutGroup` on `node`: claims the anchors and position of whichever children are its members, and `sizes`. */
  addMembers(node: RectTransform, sizes: number): void {
    const state = stateOf(node);
    const part = ownerOf<GroupPart>(this, state, "arrange");
    if (part === null)
      throw refusal(state, "invalid-value", "tracker", "only its own LayoutGroup can claim its members.");
    const membership = Flag.Member | (((sizes >> Slot.SizeDelta) & 3) * Flag.ControlledX);
    edit(state, "drivenProperties", Affects.Layout, () =>
      setArrangement(state, this.keep(new Arrangement(state, part, membership))),
    );
  }

  /** Sets one claimed field, such as `DrivenTransformProperties.AnchoredPositionX`. */
  drive(node: RectTransform, property: number, value: number): void {
    const claim = claimOf(this, stateOf(node), property, value);
    const affects = property & DrivenTransformProperties.AnchoredPosition ? Affects.Position : Affects.Layout;
    editClaim(claim, affects, () => driveField(claim, 31 - Math.clz32(property), value));
  }

  /** Gives up every claim. The stored values show again. */
  clear(): void {
    if (this.claims.length === 0) return;
    const { claims } = this;
    for (const { node } of claims) prepare(node, "drivenProperties");
    this.claims = NONE as never[];
    asOneEdit(() => claims.forEach(release));
  }

  private keep<T extends Claim | Arrangement>(claim: T): T {
    if (this.claims.length === 0) this.claims = [claim];
    else this.claims.push(claim);
    return claim;
  }
}

/** The claim by which a tracker may set a field to a value. */
export function claimOf(tracker: object, node: LayoutNode, property: number, value: number): Claim {
  const claim = node.claims.find((each) => each.properties & property && each.tracker === tracker);
  if (claim === undefined || (property & (property - 1)) !== 0) {
    const problem = `property ${property} is not one field that the driver has claimed. Claim it with tracker.add.`;
    throw refusal(node, "not-claimed", "drivenProperties", problem);
  }
  check(NUMBER, value, node, "driven value");
  return claim;
}
