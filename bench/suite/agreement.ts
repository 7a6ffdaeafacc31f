/** Checks that an engine's numbers are those of the first that was checked. */
export type Verify = (who: string, numbers: readonly number[]) => void;

/** To a twentieth of a unit, plus the rounding of the peers' 32-bit floats. */
export function agreement(): Verify {
  let first: { who: string; numbers: readonly number[] } | undefined;
  return (who, numbers) => {
    first ??= { who, numbers };
    const at = first.numbers.findIndex(
      (value, index) => !(Math.abs(value - numbers[index]!) <= 0.05 + 1e-6 * Math.abs(value)),
    );
    if (at >= 0)
      throw new Error(`${first.who} and ${who} disagree on number ${at}: ${first.numbers[at]} and ${numbers[at]}.`);
  };
}
