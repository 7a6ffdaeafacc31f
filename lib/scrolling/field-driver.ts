import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenRectTransformTracker } from "../transform/tracker.js";

/** Drives fields of other nodes from an effect that runs often. A claim lasts as long as each run renews it. */
export class FieldDriver {
  private readonly owner: object;
  private readonly claims: Map<RectTransform, Map<number, Claim>> = new Map();

  constructor(owner: object) {
    this.owner = owner;
  }

  /** Sets one field, claiming it if need be. */
  set(node: RectTransform, property: number, value: number): void {
    if (!this.claims.has(node)) this.claims.set(node, new Map());
    const fields = this.claims.get(node)!;
    let claim = fields.get(property);
    if (claim === undefined) {
      fields.set(property, (claim = { tracker: new DrivenRectTransformTracker(), value: NaN, renewed: true }));
      claim.tracker.add(this.owner, node, property);
    }
    claim.renewed = true;
    if (claim.value !== value) claim.tracker.drive(node, property, (claim.value = value));
  }

  clear(): void {
    this.run(() => {});
  }

  /** Runs `drive`, and then gives up the fields that it did not set. */
  run(drive: () => void): void {
    for (const fields of this.claims.values()) for (const claim of fields.values()) claim.renewed = false;
    drive();
    for (const [node, fields] of this.claims) {
      for (const [property, claim] of fields) {
        if (!claim.renewed && fields.delete(property)) claim.tracker.clear();
      }
      if (fields.size === 0) this.claims.delete(node);
    }
  }
}

interface Claim {
  readonly tracker: DrivenRectTransformTracker;
  value: number;
  renewed: boolean;
}
