/** The positions of a longest rising subsequence, ignoring negative values: the items that need not move. */
export function longestRun(values: readonly number[]): Set<number> {
  /** For each length, where the run of that length with the lowest last value ends. */
  const ends: number[] = [];
  const previous: (number | undefined)[] = [];
  values.forEach((value, position) => {
    if (value < 0) return;
    let low = 0;
    let high = ends.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[ends[middle]] < value) low = middle + 1;
      else high = middle;
    }
    previous[position] = ends[low - 1];
    ends[low] = position;
  });
  const run = new Set<number>();
  for (let position = ends.at(-1); position !== undefined; position = previous[position]) run.add(position);
  return run;
}
