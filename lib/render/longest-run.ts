/** Marks the positions of a longest rising subsequence, ignoring negative values: the items that need not move. */
export function longestRun(values: readonly number[]): boolean[] {
  /** For each length, where the run of that length with the lowest last value ends. */
  const ends: number[] = [];
  const previous: number[] = values.map(() => -1);
  for (let position = 0; position < values.length; position++) {
    const value = values[position];
    if (value < 0) continue;
    let high = ends.length;
    // Most values carry on the longest run.
    let low = high > 0 && values[ends[high - 1]] < value ? high : 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[ends[middle]] < value) low = middle + 1;
      else high = middle;
    }
    if (low > 0) previous[position] = ends[low - 1];
    ends[low] = position;
  }
  const inRun = values.map(() => false);
  for (let position = ends.at(-1) ?? -1; position >= 0; position = previous[position]) inRun[position] = true;
  return inRun;
}
