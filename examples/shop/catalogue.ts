export type Shape = "sword" | "shield" | "potion" | "ring" | "bow" | "helm" | "gem" | "key";

export interface Item {
  readonly name: string;
  readonly shape: Shape;
  /** From 0 to 4. */
  readonly rarity: number;
  readonly price: number;
}

export const RARITIES: readonly string[] = ["Gewöhnlich", "Erlesen", "Selten", "Episch", "Legendär"];

const SHAPES: readonly Shape[] = ["sword", "shield", "potion", "ring", "bow", "helm", "gem", "key"];
const NOUNS = ["klinge", "schild", "trank", "ring", "bogen", "helm", "kristall", "schlüssel"];
const STEMS = ["Mond", "Drachen", "Frost", "Schatten", "Sturm", "Runen", "Glut", "Nebel", "Sternen", "Eichen", "Wolfs"];
const ORIGINS = ["des Nordens", "der Tiefe", "der Morgenröte", "des Wanderers", "der vergessenen Könige"];

export const ITEMS: readonly Item[] = Array.from({ length: 5000 }, (_, i) => {
  const kind = (i * 3 + Math.floor(i / 8)) % SHAPES.length;
  const rarity = [2, 0, 4, 1, 3, 0, 1, 2, 0, 3, 1, 0, 2][i % 13];
  const name = `${STEMS[i % STEMS.length]}${NOUNS[kind]} ${ORIGINS[(i * 2 + Math.floor(i / 7)) % ORIGINS.length]}`;
  return { name, shape: SHAPES[kind], rarity, price: 20 + 180 * rarity ** 2 + 5 * ((i * 37) % 32) };
});

export const OFFERS: readonly (Item & { readonly story: string })[] = [
  {
    name: "Sonnenschmiedeklinge",
    shape: "sword",
    rarity: 4,
    price: 1900,
    story: "Im ersten Licht des Jahres gehärtet. Leuchtet im Dunkeln und röstet Brot.",
  },
  {
    name: "Unsichtbarkeitstrank",
    shape: "potion",
    rarity: 3,
    price: 740,
    story: "Wirkt eine Stunde. Die Flasche bleibt sichtbar, ebenso Fußspuren, Schatten und schlechte Absichten.",
  },
  { name: "Generalschlüssel", shape: "key", rarity: 2, price: 420, story: "Öffnet jede Tür, die nicht klemmt." },
];

export const ORDERS = {
  Empfohlen: () => 0,
  Günstigste: (a, b) => a.price - b.price,
  Seltenste: (a, b) => b.rarity - a.rarity,
} satisfies Record<string, (a: Item, b: Item) => number>;

export const digits: (value: number) => string = new Intl.NumberFormat("de").format;
