// The screens in examples/, as they are. The chat is left out: it is React's DOM, and the browser measures parts of it.
import { Canvas, Path2D } from "@napi-rs/canvas";
import { type RectTransform, type TextMeasurer, listNodes, setScreenSize } from "rect-signals";
import { bindTree } from "rect-signals/pixi";
import { pretextMeasurer } from "rect-signals/text";
import { Game } from "../../examples/shop/game.js";
import type { Font } from "../../examples/shop/screen/parts.js";
import { buildScreen } from "../../examples/shop/screen/screen.js";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

// What Pixi and the HUD's art need of a browser.
const createElement = (): Canvas => new Canvas(1, 1);
Object.assign(globalThis, { OffscreenCanvas: Canvas, Path2D });
(globalThis as { navigator?: object }).navigator ??= { userAgent: "" };
const { Container, DOMAdapter } = await import("pixi.js");
const context = createElement().getContext("2d").constructor;
DOMAdapter.set({ ...DOMAdapter.get(), getCanvasRenderingContext2D: () => context as never });
Object.assign(globalThis, { document: { createElement } });
const { bag, vitals } = await import("../../examples/hud/game.js");
const { hud } = await import("../../examples/hud/hud.js");
const { root: hudRoot } = await import("../../examples/hud/screen.js");
const { createContainer } = await import("../../examples/hud/view.js");

const DESKTOP = { x: 1280, y: 800 };
const PHONE = { x: 390, y: 760 };

interface Shown {
  readonly root: RectTransform;
  close(): void;
}

function measurerOf({ weight, size, lineHeight }: Font): TextMeasurer {
  return pretextMeasurer({ font: `${weight} ${size}px sans-serif`, lineHeight });
}

/** Laid out and followed, with nothing to draw it. */
function showShop(): Shown & { readonly game: Game } {
  const game = new Game();
  const { root } = buildScreen(game, measurerOf);
  setScreenSize(root, DESKTOP);
  const stop = follow(root);
  return { game, root, close: () => (stop(), root.dispose()) };
}

/** Pixi measures its labels, so these rows include its containers. Nothing is rendered. */
function showHud(): Shown {
  const layers = hud();
  setScreenSize(hudRoot, DESKTOP);
  hudRoot.setChildren(layers);
  const stop = bindTree(hudRoot, new Container(), createContainer);
  return { root: hudRoot, close: () => (stop(), layers.forEach((layer) => layer.dispose())) };
}

function rowsOf<T extends Shown>(
  name: string,
  show: () => T,
  edits: Record<string, (shown: T, round: number) => unknown>,
): Feature {
  let shown = show();
  const screen = `the ${name}, ${listNodes(shown.root).length} nodes`;
  const reopen = (): T => (shown.close(), (shown = show()));
  const all: typeof edits = {
    ...edits,
    "resize the window": ({ root }, round) =>
      setScreenSize(root, { x: DESKTOP.x - 7 * (round % 11), y: DESKTOP.y - (round % 11) }),
    "switch between phone and desktop": ({ root }, round) => setScreenSize(root, round % 2 ? PHONE : DESKTOP),
  };
  const rows: Feature = {
    [`build ${screen}`]: () => ({ before: () => shown.close(), run: () => void (shown = show()) }),
  };
  for (const [action, edit] of Object.entries(all)) {
    rows[`${action} in ${screen}`] = (): Timed => {
      let round = 0;
      reopen();
      return { run: () => void edit(shown, ++round) };
    };
  }
  return rows;
}

const loot = bag.value;

export default {
  ...rowsOf("shop", showShop, {
    "change the gold": ({ game }, round) => (game.gold.value = 12_480 - 1_111 * (round % 11)),
    "equip an item": ({ game }) => game.equip(game.belt.value.at(-1)!),
    "change tabs": ({ game }, round) => (game.tab.value = round % 2 ? "Einstellungen" : "Laden"),
  }),
  ...rowsOf("HUD", showHud, {
    "change the health": (_, round) => (vitals.health.value = 40 + (round % 11)),
    "use or find an item": (_, round) => (bag.value = loot.slice(round % 2)),
  }),
} satisfies Feature;
