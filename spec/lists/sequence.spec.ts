import fc from "fast-check";
import { expect, test } from "vitest";
import { Lengths } from "../../lib/lists/sequence.js";

test("lengths agree with an array after any edits, and an edit leaves the old ones alone", () => {
  const size = fc.oneof(fc.nat(3), fc.nat(200), fc.nat(6000));
  const edit = fc.record({ at: fc.nat(), remove: size, add: size, value: fc.nat(3), same: fc.boolean() });
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  const property = fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
    let [lengths, array] = [new Lengths(), [] as number[]];
    for (const { at, remove, add, value, same } of edits) {
      const start = at % (array.length + 1);
      const end = Math.min(start + remove, array.length);
      const added = Array.from({ length: add }, (_, i) => (same ? value : (i * value) % 5));
      const old = lengths;
      lengths = same ? old.repeat(start, end, value, add) : old.replace(start, end, added);
      expect(old.slice(0, Infinity).join()).toBe(array.join());
      array = array.slice(0, start).concat(added, array.slice(end));
      expect([lengths.count, lengths.total]).toEqual([array.length, sum(array)]);
      if (array.length === 0) continue;
      const index = (at >> 3) % array.length;
      const before = sum(array.slice(0, index));
      expect([lengths.at(index), lengths.startOf(index)]).toEqual([array[index], before]);
      expect(lengths.seek(index, 1)).toBe(array.findIndex((each, i) => i >= index && each > 0));
      expect(lengths.seek(index, -1)).toBe(array.findLastIndex((each, i) => i <= index && each > 0));
      [lengths, array] = [lengths.with(index, value), array.with(index, value)];
      expect([lengths.slice(0, Infinity).join(), lengths.total]).toEqual([array.join(), sum(array)]);
      if (array[index] > 0) expect(lengths.indexAt(before)).toBe(index);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
