/** Offsets into a node's numbers. Each is a pair, x then y, so `node.numbers[Slot.Pivot + axis]` serves both axes. */
export const enum Slot {
  // The stored fields. `1 << slot` is that field's bit in DrivenTransformProperties.
  AnchorMin = 0,
  AnchorMax = 2,
  Pivot = 4,
  Position = 6,
  SizeDelta = 8,
  Scale = 10,
  /** Not a pair. */
  Rotation = 12,
  /** 1 or 0, and not a pair. */
  Active = 13,
  FieldCount = Active + 1,

  /** The final size. */
  Size = 14,
  // The resolved measure.
  Min = 16,
  Preferred = 18,
  Flexible = 20,
  Max = 22,
  /** The softMin on x, and the baseline on y. */
  Hint = 24,
  // What the parent's group gave: an anchored position and a length.
  Placed = 26,
  Length = 28,
  // A linear group's running totals up to this member, and where the next one starts, so that it can resume here.
  RunMin = 30,
  RunPreferred = 32,
  RunFlexible = 34,
  /** The `sizeDelta` that its own claims last gave it. */
  DrivenDelta = 36,
  /** Not a pair. */
  RunEnd = 38,
  /** The running softMin on x. On y, the index of the first member with a baseline, or -1. */
  RunHint = 39,
  Count = 41,
}

/** Masks over the field bits. Shift one that ends in X by the axis. */
export const enum Fields {
  SizeX = 1 << Slot.SizeDelta,
  /** What any group drives on a member: both anchors and the position. */
  Placement = (0b1111 << Slot.AnchorMin) | (0b11 << Slot.Position),
  /** Everything on one axis but the size. Rotation counts as horizontal. */
  PoseX = 0b1_0100_0101_0101,
}

/** A node's state bits. Shift one that ends in X by the axis. */
export const enum Flag {
  /** Its measure is out of date. */
  MeasureX = 1 << 0,
  /** Its size is out of date. */
  SizeX = 1 << 2,
  /** Its group's totals are out of date. */
  TotalsX = 1 << 4,
  /** One of the three above holds here or for a member at any depth. */
  PullX = 1 << 6,
  /** Its group must place members. */
  ArrangeX = 1 << 8,
  /** Children that follow their anchors have not seen its new size. */
  Resized = 1 << 10,
  /** A sweep has work to do here, or on a member at any depth. Whatever sets it on x sets it on y. */
  DirtyX = 1 << 11,
  /** An input may be out of date here, or on a member at any depth. */
  WaitingX = 1 << 13,

  Active = 1 << 15,
  /** Its group runs from right to left. */
  Mirrored = 1 << 16,
  Disposed = 1 << 17,
  Member = 1 << 18,
  /** Its parent's group sets its size. */
  ControlledX = 1 << 19,
  /** Its height may depend on its width. */
  Coupled = 1 << 21,
  /** A fitter here, or on a member at any depth, reads a size before the sweeps reach it. */
  Feedback = 1 << 22,
  /** It has been scaled or turned, or has had a visual transform. Few nodes have, and the rest need no matrices. */
  Transformed = 1 << 23,

  /** It is in the list of nodes whose watchers are to be told. */
  Announced = 1 << 24,
  /** It, or its own space, moved in world space. */
  Moved = 1 << 25,
  /** Announce it once the tree is whole again, after a callback threw. */
  Withheld = 1 << 26,
  /** It is in its parent's dirty list. */
  Queued = 1 << 27,
  /** It has been the root of a tree with a layout effect that may write anything. */
  Steered = 1 << 28,
  /** It was announced for an edit of its own, and not only for what layout did to it. */
  Edited = 1 << 29,

  Measure = MeasureX * 3,
  Size = SizeX * 3,
  Totals = TotalsX * 3,
  Pull = PullX * 3,
  Dirty = DirtyX * 3,
  Membership = Member | (ControlledX * 3),
}
