import { Claim } from "../engine/claim.js";
import type { FitterBehaviour } from "../engine/contracts.js";
import { driveField } from "../engine/fields.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { exchangeClaims } from "../engine/registry.js";
import { Slot } from "../engine/slots.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import { isolate } from "../reactive/scheduler.js";
import { check, NUMBER, refusal, uniform, type OptionSpec } from "../values/options.js";
import { listOf } from "../values/list-of.js";
import { stateOf } from "./handles.js";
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
  All: (1 << Slot.FieldCount) - 1,
} as const;

const FLAGS: OptionSpec = /* @__PURE__ */ uniform({
  kind: "number",
  default: 0,
  min: 0,
  max: (1 << Slot.FieldCount) - 1,
  integer: true,
});

/** A fitter, as its tracker sees it. */
interface Claimant extends FitterBehaviour {
  readonly asPart: { readonly host: LayoutNode | null };
  runClaim(): void;
}

function isFitted(claim: Claim): boolean {
  return claim.fitter !== null;
}

/** A driver's claims in the driven-properties registry. A claimed field reads as its driver sets it, and ignores writes. */
export class DrivenRectTransformTracker {
  private claims: Claim[] = NONE as never[];
  /** The fitter whose effect is running. Its claims on its own node are registered together, when it is done. */
  private renewing: Claimant | null = null;

  /**
   * Claims fields of `node` for `driver`. Those also in `writable` keep taking writes, for a driver that only adjusts
   * the stored value.
   */
  add(driver: object, node: RectTransform, properties: number, writable: number = 0): void {
    const state = stateOf(node);
    check(FLAGS, properties, state, "properties");
    check(FLAGS, writable, state, "writable");
    if (properties === 0) return;
    const fitter = this.renewing?.asPart.host === state ? this.renewing : null;
    const claim = new Claim(state, driver, this, fitter, properties, writable);
    if (fitter === null) this.register(claim);
    else this.keep(claim);
  }

  private register(claim: Claim): void {
    edit(claim.node, "drivenProperties", () => {
      this.keep(claim);
      exchangeClaims(claim.node, NONE, [claim]);
    });
  }

  /** A list of one is never added to, so a node may share it. */
  private keep(claim: Claim): void {
    if (this.claims.length === 0) this.claims = listOf(claim);
    else if (this.claims.length === 1) this.claims = listOf(this.claims[0], claim);
    else this.claims.push(claim);
  }

  /** Sets one claimed field, such as `DrivenTransformProperties.AnchoredPositionX`. */
  drive(node: RectTransform, property: number, value: number): void {
    const state = stateOf(node);
    edit(state, "drivenProperties", () => this.set(state, property, value));
  }

  /** Gives up every claim. Each field keeps its last driven value. */
  clear(): void {
    isolate(() => this.release(this.claims, null));
  }

  /** @internal */
  set(node: LayoutNode, property: number, value: number): void {
    // While a fitter claims afresh, its own node still lists the claims that are on their way out.
    const claims = this.renewing?.asPart.host === node ? NONE : node.claims;
    const claim = claims.find((each) => each.properties & property && each.tracker === this);
    if (claim === undefined || (property & (property - 1)) !== 0) {
      const problem = `property ${property} is not one field that the driver has claimed. Claim it with tracker.add.`;
      throw refusal(node, "not-claimed", "drivenProperties", problem);
    }
    check(NUMBER, value, node, "driven value");
    driveField(claim, 31 - Math.clz32(property), value);
  }

  /** @internal Clears the tracker and lets a fitter claim afresh, as one step: what it claims again is never released. */
  renew(fitter: Claimant): void {
    const host = fitter.asPart.host!;
    const old = this.claims;
    if (old.length > 0) this.release(old, host);
    this.renewing = fitter;
    try {
      fitter.runClaim();
    } finally {
      this.renewing = null;
      const { claims } = this;
      const own = claims.length === 1 && isFitted(claims[0]) ? claims : claims.filter(isFitted);
      if (old.length + claims.length > 0) exchangeClaims(host, old, own);
    }
  }

  private release(claims: readonly Claim[], except: LayoutNode | null): void {
    const leaving = claims.filter(({ node }) => node !== except);
    // All rebuilds come first: one for each tree, where alternating would take one for each claim.
    for (const { node } of leaving) edit(node, "drivenProperties", () => beforeRelease(node));
    this.claims = NONE as never[];
    for (const claim of leaving) edit(claim.node, "drivenProperties", () => exchangeClaims(claim.node, [claim], NONE));
  }
}
