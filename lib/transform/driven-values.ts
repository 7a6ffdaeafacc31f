import { fieldOf, storeField } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { groupProperties } from "../engine/registry.js";
import { Slot } from "../engine/slots.js";
import { isolate } from "../reactive/batching.js";
import { Affects } from "../reactive/doubts.js";
import { edit } from "../reactive/edit.js";
import { Need, settle, WORLD } from "../reactive/settle.js";
import { checkAttached, removeComponent } from "./attachment.js";
import type { Component } from "./component.js";
import { distantClaims } from "./tracker.js";

type Driven = readonly [node: LayoutNode, properties: number];

/** Stores those of each node's `properties` that are driven. All are read before any is stored. */
export function storeDrivenValues(targets: readonly Driven[]): void {
  isolate(() => {
    const values = targets.map(([node]) => {
      settle(node, WORLD);
      return Array.from({ length: Slot.FieldCount }, (_, slot) => fieldOf(node, slot));
    });
    targets.forEach(([node, properties], i) =>
      edit(node, "drivenProperties", Affects.Layout, () =>
        values[i].forEach((value, slot) => node.driven & properties & (1 << slot) && storeField(node, slot, value)),
      ),
    );
  });
}

export function removeInPlace(node: LayoutNode, component: Component): void {
  checkAttached(node, component);
  isolate(() => {
    settle(node, { name: "", need: Need.MeasureX + 1 });
    const claims = [
      ...node.claims.filter(({ driver }) => driver === component),
      ...(distantClaims.get(component) ?? []),
    ];
    const members = node.arrangement?.group.component === component ? node.arrangement.members : [];
    storeDrivenValues([
      ...claims.map((claim): Driven => [claim.node, claim.properties]),
      ...members.map((member): Driven => [member, groupProperties(member.flags)]),
    ]);
    removeComponent(node, component);
  });
}
