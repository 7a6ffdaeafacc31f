import { batch, signal, type Signal } from "@preact/signals-core";
import { loot, startingGear, type Item } from "./items.js";

export const FULL = 100;
export const vitals: Record<"health" | "mana", Signal<number>> = { health: signal(58), mana: signal(34) };
export const bag: Signal<readonly Item[]> = signal(loot);
export const gear: readonly Signal<Item>[] = startingGear.map((item) => signal(item));

/** Drinks a potion, or swaps a piece of gear with the one that is worn. An axe goes in the sword's hand. */
export function use(item: Item): void {
  if (item.stat === "health" || item.stat === "mana") {
    const vital = vitals[item.stat];
    return batch(() => {
      vital.value = Math.min(vital.value + item.power, FULL);
      bag.value = bag.value.filter((each) => each !== item);
    });
  }
  const worn = gear.find((each) => each.value.shape === item.shape) ?? gear[0];
  batch(() => {
    bag.value = bag.value.map((each) => (each === item ? worn.value : each));
    worn.value = item;
  });
}

export function total(stat: Item["stat"]): number {
  return gear.reduce((sum, { value }) => sum + (value.stat === stat ? value.power : 0), 0);
}
