import type { Shape } from "./art/icons.js";
import { COLORS } from "./art/skin.js";

export type Category = "Arms" | "Armour" | "Potions";

export interface Item {
  readonly name: string;
  readonly category: Category;
  readonly shape: Shape;
  readonly color: string;
  readonly rarity: (typeof RARITIES)[number];
  readonly stat: "attack" | "defence" | "health" | "mana";
  readonly power: number;
  readonly lore: string;
}

const RARITIES = [
  { name: "Common", color: "#aab2cc", prefix: "Plain" },
  { name: "Fine", color: "#6fdc9c", prefix: "Woodland" },
  { name: "Rare", color: "#62b0ff", prefix: "Frosted" },
  { name: "Epic", color: "#c58bff", prefix: "Twilight" },
  { name: "Legendary", color: "#ffab52", prefix: "Sunforged" },
] as const;

const KINDS: readonly (Pick<Item, "name" | "category" | "shape" | "stat" | "lore"> & { color?: string })[] = [
  { name: "Sword", category: "Arms", shape: "sword", stat: "attack", lore: "Pointy end forward." },
  {
    name: "Bow",
    category: "Arms",
    shape: "bow",
    stat: "attack",
    lore: "Strung with spider silk. It hums a little before rain, and loudly before trouble.",
  },
  {
    name: "Shield",
    category: "Armour",
    shape: "shield",
    stat: "defence",
    lore: "Every dent is a story with a happy ending.",
  },
  { name: "Helm", category: "Armour", shape: "helm", stat: "defence", lore: "Also holds soup." },
  {
    name: "Ring",
    category: "Armour",
    shape: "ring",
    stat: "defence",
    lore: "Found at the bottom of a well, inside a fish, inside a boot. The inscription reads: if found, please do not return.",
  },
  { name: "Axe", category: "Arms", shape: "axe", stat: "attack", lore: "Opens any door, once." },
  {
    name: "Tonic",
    category: "Potions",
    shape: "potion",
    stat: "health",
    color: COLORS.health,
    lore: "Tastes of cherries.",
  },
  {
    name: "Elixir",
    category: "Potions",
    shape: "potion",
    stat: "mana",
    color: COLORS.mana,
    lore: "Bottled under a full moon. Shake well, and stand back.",
  },
];

function createItem(kind: number, rank: number): Item {
  const rarity = RARITIES[rank];
  return {
    color: rarity.color,
    ...KINDS[kind],
    name: `${rarity.prefix} ${KINDS[kind].name}`,
    rarity,
    power: 6 + 5 * rank,
  };
}

export const startingGear: readonly Item[] = [4, 1, 2, 0, 3].map((rank, kind) => createItem(kind, rank));

export const loot: readonly Item[] = Array.from({ length: 120 }, (_, i) =>
  createItem((i * 3 + Math.floor(i / 8)) % KINDS.length, [0, 2, 1, 0, 3, 1, 0, 4, 2, 0, 1][i % 11]),
);
