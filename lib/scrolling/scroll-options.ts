import type { OptionSignals, OptionValues } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";

const VISIBILITY = {
  kind: "enum",
  values: ["permanent", "autoHide", "autoHideAndExpandViewport"],
  default: "permanent",
} as const;

export const scrollOptions = {
  horizontal: { kind: "boolean", default: true },
  vertical: { kind: "boolean", default: true },
  movementType: { kind: "enum", values: ["unrestricted", "elastic", "clamped"], default: "elastic" },
  /** The spring's smoothing time, in seconds. */
  elasticity: { kind: "number", default: 0.1, min: 0 },
  inertia: { kind: "boolean", default: true },
  /** The share of its speed that coasting content has left after a second. */
  decelerationRate: { kind: "number", default: 0.135, min: 0, max: 1 },
  scrollSensitivity: { kind: "number", default: 1 },
  stickToEnd: { kind: "boolean", default: false },
  /** Whether `stickToEnd` holds the end now. Scrolling sets it; it is an option so that a scene remembers it. */
  pinned: { kind: "boolean", default: true, affects: "nothing" },
  /** Whether a right-to-left `LayoutDirection` moves the start to the right edge. */
  followsDirection: { kind: "boolean", default: true },
  /** How far a right-to-left view is from its start. Scrolling sets it, as it does `pinned`. */
  mirroredOffset: { kind: "number", default: 0, affects: "nothing" },
  /** Where content that is shorter than the viewport sits, on the axis that `stickToEnd` holds. */
  alignShortContent: { kind: "enum", values: ["pivot", "start", "center", "end"], default: "pivot" },
  snap: { kind: "enum", values: ["none", "pages", "members"], default: "none" },
  /** Where in the viewport a member comes to rest. */
  snapAlign: { kind: "enum", values: ["start", "center", "end"], default: "start" },
  /** Negative is automatic: 20, or none in a scene that leaves it out. */
  minHandleSize: { kind: "number", default: -1 },
  viewportPath: { kind: "string", default: "" },
  contentPath: { kind: "string", default: "" },
  horizontalScrollbarPath: { kind: "string", default: "Scrollbar Horizontal" },
  verticalScrollbarPath: { kind: "string", default: "Scrollbar Vertical" },
  horizontalHandlePath: { kind: "string", default: "" },
  verticalHandlePath: { kind: "string", default: "" },
  horizontalScrollbarVisibility: VISIBILITY,
  verticalScrollbarVisibility: VISIBILITY,
  horizontalScrollbarSpacing: { kind: "number", default: 0 },
  verticalScrollbarSpacing: { kind: "number", default: 0 },
  horizontalScrollbarReversed: { kind: "boolean", default: false },
  verticalScrollbarReversed: { kind: "boolean", default: false },
} as const;

export type ScrollSignals = OptionSignals<typeof scrollOptions>;
/** The same with their plain values, which an edit reads once the tree is settled. */
export type ScrollState = ScrollSignals & { readonly settings: OptionValues<typeof scrollOptions> };
export type MovementType = (typeof scrollOptions.movementType.values)[number];
export type ScrollbarVisibility = (typeof VISIBILITY.values)[number];

/** By axis, the word that starts the names of its options and parts. */
export const DIRECTIONS = ["horizontal", "vertical"] as const;

/** The axis that `stickToEnd` holds. */
export function endAxisOf(options: ScrollSignals): Axis {
  return options.horizontal.value && !options.vertical.value ? 0 : 1;
}
