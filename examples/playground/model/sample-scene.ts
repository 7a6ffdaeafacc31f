import { AspectRatioFitter, CanvasScaler, ContentSizeFitter, GridLayoutGroup } from "rect-signals";
import {
  HorizontalLayoutGroup,
  LayoutElement,
  RectMask,
  RectTransform,
  SafeArea,
  VerticalLayoutGroup,
} from "rect-signals";
import type { Edges, RectTransformOptions, Vector2 } from "rect-signals";

const xy = (x: number, y: number): Vector2 => ({ x, y });
const all = (inset: number): Edges => ({ left: inset, right: inset, top: inset, bottom: inset });
const node = (name: string, options: RectTransformOptions = {}): RectTransform =>
  new RectTransform({ name, ...options });

/** Anchors and pivot at one point of the parent. */
const pinned = (point: Vector2, anchoredPosition: Vector2): RectTransformOptions => ({
  anchorMin: point,
  anchorMax: point,
  pivot: point,
  anchoredPosition,
});

const sized = (name: string, preferredWidth: number, preferredHeight: number): RectTransform =>
  node(name, { components: [new LayoutElement({ preferredWidth, preferredHeight, flexibleHeight: 0 })] });

const meter = (name: string, share: number): RectTransform =>
  node(`${name} bar`, {
    children: [node(name, { anchorMin: xy(0, 0), anchorMax: xy(share, 1), sizeDelta: xy(0, 0) })],
  });

const player = (): RectTransform =>
  node("Player", {
    ...pinned(xy(0, 1), xy(24, -16)),
    sizeDelta: xy(300, 84),
    components: [new HorizontalLayoutGroup({ padding: all(10), spacing: 10, childForceExpandWidth: false })],
    children: [
      sized("🧙 Portrait", 64, 64),
      node("Meters", {
        components: [new LayoutElement({ flexibleWidth: 1 }), new VerticalLayoutGroup({ padding: all(6), spacing: 6 })],
        children: [meter("Health", 0.8), meter("Mana", 0.55)],
      }),
    ],
  });

const ITEMS =
  "🗡️ Sword,🛡️ Shield,🏹 Bow,🪓 Axe,💎 Gem,🗝️ Key,📜 Scroll,🔮 Orb,👑 Crown,💍 Ring,🍄 Mushroom,🧭 Compass,🍎 Apple,🪶 Feather,🕯️ Candle";

const inventory = (): RectTransform =>
  node("Inventory", {
    anchorMin: xy(0.05, 0.19),
    anchorMax: xy(0.65, 0.78),
    sizeDelta: xy(-48, -32),
    components: [new VerticalLayoutGroup({ padding: all(12), spacing: 10, childForceExpandHeight: false })],
    children: [
      node("Backpack", { components: [new LayoutElement({ minHeight: 34 })] }),
      node("Items", {
        components: [
          new LayoutElement({ minHeight: 0, preferredHeight: 0, flexibleHeight: 1 }),
          new GridLayoutGroup({
            cellSize: xy(78, 70),
            spacing: xy(8, 8),
            padding: all(8),
            childAlignment: "upperCenter",
          }),
          new RectMask(),
        ],
        children: ITEMS.split(",").map((name) => node(name)),
      }),
      node("3 new", {
        anchorMin: xy(1, 1),
        anchorMax: xy(1, 1),
        anchoredPosition: xy(-64, -29),
        sizeDelta: xy(60, 22),
        rotation: 8,
        components: [new LayoutElement({ ignoreLayout: true })],
      }),
    ],
  });

const minimap = (): RectTransform =>
  node("Minimap", {
    ...pinned(xy(1, 1), xy(-24, -16)),
    sizeDelta: xy(210, 0),
    components: [new AspectRatioFitter({ aspectMode: "widthControlsHeight", aspectRatio: 1.4 })],
    children: Object.entries({ "🏰 Castle": xy(0.75, 0.7), "🌲 Forest": xy(0.2, 0.62), "⛺ Camp": xy(0.5, 0.26) }).map(
      ([name, at]) => node(name, { anchorMin: at, anchorMax: at, sizeDelta: xy(40, 40) }),
    ),
  });

const quests = (): RectTransform =>
  node("Quests", {
    ...pinned(xy(1, 1), xy(-24, -186)),
    sizeDelta: xy(210, 0),
    components: [
      new VerticalLayoutGroup({ padding: all(10), spacing: 8 }),
      new ContentSizeFitter({ verticalFit: "preferredSize" }),
    ],
    children: ["Find the lost map", "Light the beacon", "Cross the marsh", "Wake the dragon"].map((name) =>
      sized(name, 190, 40),
    ),
  });

const hotbar = (): RectTransform =>
  node("Hotbar", {
    ...pinned(xy(0.5, 0), xy(0, 16)),
    components: [
      new HorizontalLayoutGroup({ padding: all(8), spacing: 8 }),
      new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" }),
    ],
    children: ["🔥 Fire", "❄️ Frost", "⚡ Bolt", "🌿 Heal", "🌀 Gust", "🧪 Potion"].map((name) => sized(name, 56, 56)),
  });

/** A game's screen, made of built-in components alone so that it opens anywhere once saved. */
export function sampleScene(): RectTransform {
  return node("Canvas", {
    components: [
      new CanvasScaler({
        screenSize: xy(1180, 820),
        uiScaleMode: "scaleWithScreenSize",
        referenceResolution: xy(720, 620),
        screenMatchMode: "expand",
      }),
    ],
    children: [
      node("Safe area", {
        components: [new SafeArea({ insets: { top: 24, bottom: 20 } })],
        children: [player(), inventory(), minimap(), quests(), hotbar()],
      }),
    ],
  });
}
