import { computed, effect } from "@preact/signals-core";
import type { NineSliceSprite, Sprite, TilingSprite } from "pixi.js";
import {
  afterBatch,
  MeasuredElement,
  startAll,
  type FollowOptions,
  type Placement,
  type RectTransform,
  type Stop,
} from "../index.js";
import { checkView, whileAlive } from "./check-view.js";
import { attach, inside, watchSetters } from "./content.js";
import { place } from "./place.js";

export type AnySprite = Sprite | NineSliceSprite | TilingSprite;

function bordersOf(sprite: NineSliceSprite): MeasuredElement {
  return new MeasuredElement({
    minWidth: () => sprite.leftWidth + sprite.rightWidth,
    minHeight: () => sprite.topHeight + sprite.bottomHeight,
  });
}

/** `placement` puts the sprite's top-left corner in its parent. */
export function followSprite(node: RectTransform, sprite: AnySprite, placement: () => Placement): Stop {
  const { changes, changed, stop } = watchSetters(sprite, ["texture"]);
  const texture = computed(() => (void changes.value, sprite.texture));
  /** Only a dynamic texture says when it is resized, and only then does Pixi draw it anew. */
  const followResizes = (): Stop | undefined => {
    const { value } = texture;
    if (!value.dynamic) return;
    value.on("update", changed);
    return () => void value.off("update", changed);
  };
  const natural = (): { width: number; height: number } => (void changes.value, sprite.texture.orig);
  const sliced = "leftWidth" in sprite ? sprite : null;
  const size = new MeasuredElement({
    // Below a group's, which can then hug less than its background's texture.
    layoutPriority: -1,
    preferredWidth: () => natural().width,
    preferredHeight: () => natural().height,
  });
  const draw = (): void => {
    const { width, height, matrix } = placement();
    if (sliced || "tileScale" in sprite) {
      // These have a size of their own, where a plain sprite has only a scale.
      sprite.setSize(Math.abs(width), Math.abs(height));
      place(sprite, matrix, width < 0 ? -1 : 1, height < 0 ? -1 : 1);
    } else place(sprite, matrix, width / natural().width, height / natural().height);
  };
  sprite.anchor.set(0, 0);
  return startAll(
    () => stop,
    () => attach(node, size),
    () => (sliced ? attach(node, bordersOf(sliced)) : undefined),
    () => effect(followResizes),
    () => afterBatch(() => effect(draw)),
  );
}

/**
 * Stretches a sprite, nine-slice or tiling sprite over a node, and offers the node its texture's size. The sprite
 * belongs inside the node's container.
 */
export function bindSprite(node: RectTransform, sprite: AnySprite, options?: FollowOptions): Stop {
  checkView(sprite, "texture", "bindSprite", "a sprite");
  return whileAlive(node, sprite, () => inside(node, options, (placement) => followSprite(node, sprite, placement)));
}
