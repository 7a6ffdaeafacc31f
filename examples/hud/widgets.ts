import {
  NineSliceSprite,
  Sprite,
  Text,
  type FederatedPointerEvent,
  type TextStyleOptions,
  type Texture,
} from "pixi.js";
import { anchorPreset, box, row, type Edges, type RectTransform } from "rect-signals";
import { bindSprite, bindText } from "rect-signals/pixi";
import { COLORS, rounded } from "./art/skin.js";
import { drawn, redraw, type Draw } from "./view.js";

export const edges = (x: number, y: number): Edges => ({ left: x, right: x, top: y, bottom: y });

/** Stretches a node over its parent, less a margin. */
export const fill = (margin: number = 0): ReturnType<typeof anchorPreset> =>
  anchorPreset({ horizontal: "stretch", vertical: "stretch" }, { x: -2 * margin, y: -2 * margin });

/** A value, or a function that reads signals and is followed. */
type Live<T> = T | (() => T);
const read = <T>(value: Live<T>): T => (value instanceof Function ? value() : value);

/** Stretches the middle of a small square texture, and keeps its corners. */
export function frame(texture: Texture, tint: Live<string> = "white"): Draw {
  const border = texture.width / 2 - 1;
  return (container, node) => {
    const sprite = new NineSliceSprite({
      texture,
      leftWidth: border,
      rightWidth: border,
      topHeight: border,
      bottomHeight: border,
    });
    redraw(container, () => void (sprite.tint = read(tint)));
    bindSprite(node, container.addChild(sprite));
  };
}

export function picture(texture: Live<Texture>): Draw {
  return (container, node) => {
    const sprite = container.addChild(new Sprite());
    redraw(container, () => void (sprite.texture = read(texture)));
    bindSprite(node, sprite);
  };
}

/** Pixi calls a click of any button a tap. */
export function onTap(action: (event: FederatedPointerEvent) => void): Draw {
  return (container) => {
    container.eventMode = "static";
    container.cursor = "pointer";
    container.on("pointertap", (event) => event.button === 0 && action(event));
  };
}

const BODY: TextStyleOptions = { fontFamily: ["Segoe UI", "Noto Sans", "sans-serif"], fontSize: 13 };
export const HEADING: TextStyleOptions = {
  fontFamily: ["Georgia", "Noto Serif", "serif"],
  fontSize: 17,
  fontWeight: "700",
};

export function label(words: Live<string>, color: Live<string> = COLORS.ink, style?: TextStyleOptions): RectTransform {
  const draw: Draw = (container, node) => {
    const text = container.addChild(new Text({ style: { ...BODY, ...style, fill: "white" } }));
    redraw(container, () => {
      text.text = read(words);
      text.tint = read(color);
    });
    bindText(node, text);
  };
  return drawn(box({ name: "Label" }), draw);
}

/** A button that hugs its label, and is lit while `isOn`. */
export function button(name: string, isOn: () => boolean, action: () => void): RectTransform {
  const caption = label(name, () => (isOn() ? COLORS.night : COLORS.ink), { fontWeight: "600" });
  const face = frame(rounded(8), () => (isOn() ? COLORS.gold : COLORS.raised));
  return drawn(row({ name, padding: edges(12, 7) }, caption), face, onTap(action));
}
