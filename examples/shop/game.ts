import { batch, signal, type Signal } from "@preact/signals-core";
import { ITEMS, type Item, type ORDERS } from "./catalogue.js";

const BELT_SLOTS = 5;

interface Setting<T> {
  readonly name: string;
  readonly value: Signal<T>;
}

export interface Choice<T = string> extends Setting<T> {
  readonly options: readonly T[];
}

const levels = (values: Record<string, number>): Setting<number>[] =>
  Object.entries(values).map(([name, value]) => ({ name, value: signal(value) }));
const choice = (name: string, ...options: string[]): Choice => ({ name, options, value: signal(options[0]) });

/** What the screen shows and edits. It knows nothing of layout. */
export class Game {
  readonly tab = signal<"Laden" | "Einstellungen">("Laden");
  readonly order = signal<keyof typeof ORDERS>("Empfohlen");
  readonly gold = signal(12_480);
  readonly belt = signal<readonly Item[]>(ITEMS.slice(41, 41 + BELT_SLOTS));
  readonly settings = [
    {
      title: "Ton",
      levels: levels({ Gesamtlautstärke: 80, Musik: 45, Umgebungsgeräusche: 60, Sprachausgabe: 100 }),
      choices: [choice("Wiedergabegerät", "Kopfhörer", "Lautsprecher", "Heimkinoanlage")],
    },
    {
      title: "Bild und Steuerung",
      levels: levels({ Bildschirmhelligkeit: 70, Bewegungsunschärfe: 15, Kameradrehgeschwindigkeit: 55 }),
      choices: [choice("Schattenqualität", "Ausgewogen", "Energiesparend", "Hoch", "Kompromisslos")],
    },
  ];

  /** Puts an item first on the belt. The last one makes room. */
  equip(item: Item): void {
    this.belt.value = [item, ...this.belt.value.filter((each) => each !== item)].slice(0, BELT_SLOTS);
  }

  canAfford(item: Item): boolean {
    return item.price <= this.gold.value;
  }

  buy(item: Item): void {
    if (!this.canAfford(item)) return;
    batch(() => {
      this.gold.value -= item.price;
      this.equip(item);
    });
  }
}
