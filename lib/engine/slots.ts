/** Offsets into a node's numbers. Each is a pair, x then y, so `node.get(Slot.Pivot + axis)` serves both axes. */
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
  FieldCount = Rotation + 1,

  /** The final size. */
  Size = 13,
  // The resolved measure.
  Min = 15,
  Preferred = 17,
  Flexible = 19,
  Max = 21,
  // What the parent's group gave: an anchored position and a length.
  Placed = 23,
  Length = 25,
  // A linear group's running totals up to this member, and where the next one starts, so that it can resume here.
  RunMin = 27,
  RunPreferred = 29,
  RunFlexible = 31,
  /** Not a pair. */
  RunEnd = 33,
  /** The `sizeDelta` that its own claims last gave it. */
  DrivenDelta = 34,
  Count = 36,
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
  /** It is in its parent's dirty list or, for a root, has work to do. */
  Queued = 1 << 10,
  /** Children that follow their anchors have not seen its new size. */
  Resized = 1 << 11,

  Active = 1 << 12,
  /** Active, as are all its ancestors. */
  Live = 1 << 13,
  /** Its group runs from right to left. */
  Mirrored = 1 << 14,
  Disposed = 1 << 15,
  Member = 1 << 16,
  /** Its parent's group sets its size. */
  ControlledX = 1 << 17,
  /** Its height may depend on its width. */
  Coupled = 1 << 19,
  /** A fitter here, or on a member at any depth, reads a size before the sweeps reach it. */
  Feedback = 1 << 20,
  /**
   * It has been scaled or turned, or has had a component that is visual, sets a direction, follows the parent or stands
   * aside. Few nodes have, and the rest skip all checks for those.
   */
  Special = 1 << 21,

  /** It is in the list of nodes whose signals are to be refreshed. */
  Announced = 1 << 22,
  /** Its origin moved in world space. */
  Moved = 1 << 23,
  /** Its top-left corner, from which members hang, moved in its own space. */
  Shifted = 1 << 24,
  /** Announce it once the tree is whole again, after a callback threw. */
  Withheld = 1 << 25,
  /** Its `localPosition` has been watched. */
  PositionWatched = 1 << 26,
  /** The same, of one of its children. */
  ChildPositionWatched = 1 << 27,
  /** Someone has asked for its measure, so it is resolved even where no controller needs it. */
  Queried = 1 << 28,
  /** It has been laid out at least once, so its driven fields have values to keep. */
  Built = 1 << 29,

  Measure = MeasureX * 3,
  Size = SizeX * 3,
  Totals = TotalsX * 3,
  Pull = PullX * 3,
  Membership = Member | (ControlledX * 3),
}
