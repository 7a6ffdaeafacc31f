import fc from "fast-check";

const size = (max) => fc.integer({ min: 0, max });
const track = fc.oneof(size(150), fc.constantFrom("auto", "auto", "auto", "1fr", "1fr", "2fr", "0.5fr", "0.25fr"));
const span = fc.constantFrom(1, 1, 1, 1, 1, 2, 2, 3);

/** A TableLayoutGroup's options. */
export const anyTable = fc.record(
  {
    columns: fc.oneof(
      { arbitrary: fc.array(track, { maxLength: 5 }), weight: 4 },
      fc.record({ autoFill: fc.integer({ min: 30, max: 150 }) }, { noNullPrototype: true }),
    ),
    rows: fc.oneof(fc.constant([]), fc.array(track, { maxLength: 4 })),
    spacing: fc.record({ x: size(12), y: size(12) }),
    padding: fc.record({ left: size(9), right: size(9), top: size(9), bottom: size(9) }),
  },
  { noNullPrototype: true },
);

export const anySpans = fc.record({ columnSpan: span, rowSpan: span });
