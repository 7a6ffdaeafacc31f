import { NineSliceSprite, Sprite, Text, type TextStyleOptions, type Texture } from "pixi.js";
import { layoutEffect, type RectTransform } from "rect-signals";
import { bindSprite, bindText } from "rect-signals/pixi";
import { COLORS, rounded } from "./art/skin.js";
import { edges, row } from "./layout.js";
import { view, type Draw } from "./view.js";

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
    layoutEffect(node, () => void (sprite.tint = read(tint)));
    bindSprite(node, container.addChild(sprite));
  };
}

export function picture(texture: Live<Texture>): Draw {
  return (container, node) => {
    const sprite = container.addChild(new Sprite());
    layoutEffect(node, () => void (sprite.texture = read(texture)));
    bindSprite(node, sprite);
  };
}

export function onTap(action: () => void): Draw {
  return (container) => {
    container.eventMode = "static";
    container.cursor = "pointer";
    container.on("pointertap", action);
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
    layoutEffect(node, () => {
      text.text = read(words);
      text.tint = read(color);
    });
    bindText(node, text);
  };
  return view({ name: "Label", draw: [draw] });
}

/** A button that hugs its label, and is lit while `isOn`. */
export function button(name: string, isOn: () => boolean, action: () => void): RectTransform {
  return view({
    name,
    components: [row({ padding: edges(12, 7) })],
    draw: [frame(rounded(8), () => (isOn() ? COLORS.gold : COLORS.raised)), onTap(action)],
    children: [label(name, () => (isOn() ? COLORS.night : COLORS.ink), { fontWeight: "600" })],
  });
}
