import type { OptionSignals } from "../transform/define-component.js";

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
  pinned: { kind: "boolean", default: true },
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
} as const;

export type ScrollSignals = OptionSignals<typeof scrollOptions>;
export type MovementType = (typeof scrollOptions.movementType.values)[number];
export type ScrollbarVisibility = (typeof VISIBILITY.values)[number];

/** By axis, the word that starts the names of its options and parts. */
export const DIRECTIONS = ["horizontal", "vertical"] as const;
