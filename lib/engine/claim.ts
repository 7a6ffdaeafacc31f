import type { FitterBehaviour } from "./contracts.js";
import type { LayoutNode } from "./node.js";

/** One entry in the driven-properties registry. */
export class Claim {
  readonly node: LayoutNode;
  readonly driver: object;
  /** Who may set its fields, and give it up. */
  readonly tracker: object;
  /** The driver, when it is a fitter on this node and so takes part in the rebuild. */
  readonly fitter: FitterBehaviour | null;
  readonly wanted: number;
  /** What it holds: all that it wants, or nothing while its fitter stands aside. */
  properties: number;
  /** The claimed fields that still take writes, because the driver only adjusts what is stored. */
  readonly writable: number;
  /** By slot, what the driver has set. */
  values: (number | undefined)[] | null = null;

  constructor(
    node: LayoutNode,
    driver: object,
    tracker: object,
    fitter: FitterBehaviour | null,
    wanted: number,
    writable: number,
  ) {
    this.node = node;
    this.driver = driver;
    this.tracker = tracker;
    this.fitter = fitter;
    this.wanted = wanted;
    this.properties = fitter?.standsAside ? 0 : wanted;
    this.writable = writable;
  }
}
