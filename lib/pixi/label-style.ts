import type { AbstractText, Bounds, TextStyle } from "pixi.js";
import type { Stop } from "../index.js";

type TextClass = new (options: { text: string; style: TextStyle }) => AbstractText;

let lastEdit = 0;

/** Reads as `base` does until it is written to. Unlike `clone`, it loses nothing. */
const inherit = (base: TextStyle): TextStyle => (Object.create(base) as TextStyle).removeAllListeners();

/** Through Pixi's own setters, round any that the style has been given. */
function setWrap(style: TextStyle, width: number | undefined): void {
  const { prototype } = style.constructor;
  Reflect.set(prototype, "wordWrap", width !== undefined, style);
  if (width !== undefined) Reflect.set(prototype, "wordWrapWidth", width, style);
}

/**
 * Wrapping is part of a style, which labels may share. So a bound label is given a style that inherits from its own,
 * and holds only the wrapping and what is set through `label.style`.
 */
export class LabelStyle {
  readonly style: TextStyle;
  /** What has been written to `label.style.wordWrap`. A style does not tell a false that was given from its default. */
  wordWrap: boolean | undefined;
  readonly stop: Stop;
  private readonly label: AbstractText;
  private readonly source: TextStyle;
  private wrapWidth: number | undefined;
  private edit: number = 0;
  private writing: boolean = false;

  /** Give `style` to the label. `onChange` hears of every edit but the wrapping. */
  constructor(label: AbstractText, onChange: () => void) {
    const source = (this.source = label.style);
    const isBitmap = label.renderPipeId === "bitmapText";
    const style = (this.style = inherit(source));
    this.label = label;
    // Pixi draws a font atlas for each key of an outlined bitmap text, and frees none. So that key leaves out the
    // wrapping. Pixi also keeps sizes by key, so the label takes its bounds from `measure`.
    const key = (): string => (isBitmap ? this.look : `${this.look}/${this.wrapWidth}`);
    Object.defineProperty(style, "styleKey", { configurable: true, get: key });
    if (isBitmap) Object.defineProperty(label, "updateBounds", { configurable: true, value: () => this.setBounds() });
    Object.defineProperty(style, "wordWrap", {
      configurable: true,
      get: () => this.wrapWidth !== undefined,
      set: (wordWrap: boolean) => ((this.wordWrap = wordWrap), onChange()),
    });
    const onEdit = (): void => {
      if (this.writing) return;
      this.edit = ++lastEdit;
      onChange();
    };
    const onSourceEdit = (): void => {
      this.quietly(() => style.update());
      onChange();
    };
    style.on("update", onEdit);
    source.on("update", onSourceEdit);
    this.stop = () => {
      source.off("update", onSourceEdit);
      style.off("update", onEdit);
      Reflect.deleteProperty(label, "updateBounds");
      // Pixi's cache of sizes keeps the style, which must not keep the label.
      for (const name of ["styleKey", "wordWrap"]) Reflect.deleteProperty(style, name);
      if (!label.destroyed && label.style === style) label.style = this.edit === 0 ? source : this.merged();
    };
  }

  /** Undefined for no wrapping. */
  wrapAt(width: number | undefined): void {
    this.wrapWidth = width;
    this.quietly(() => setWrap(this.style, width));
  }

  /** On a stand-in of the same class, so that it suits canvas, bitmap and HTML text and redraws nothing. */
  measure(wrapWidth?: number): { width: number; height: number } {
    const { label } = this;
    const style = inherit(this.style);
    Object.defineProperties(style, {
      styleKey: { value: `${this.look}/${wrapWidth}/measured` },
      wordWrap: { value: wrapWidth !== undefined },
    });
    setWrap(style, wrapWidth);
    let outline = 0;
    if (label.renderPipeId === "bitmapText") {
      // Neither moves a glyph, and without them every style of a family shares one atlas.
      outline = style._stroke?.width ?? 0;
      Object.assign(style, { stroke: null, dropShadow: false });
    }
    const probe = new (label.constructor as TextClass)({ text: label.text, style });
    const { width, height } = probe.bounds;
    probe.destroy();
    return { width: width + outline, height: height + outline };
  }

  /** Equal for labels that look alike, which then share their textures. */
  private get look(): string {
    return this.edit === 0 ? this.source.styleKey : `${this.source.styleKey}/${this.edit}`;
  }

  private setBounds(): void {
    const { width, height } = this.measure(this.wrapWidth);
    const left = -this.label.anchor.x * width;
    (this.label as unknown as { _bounds: Bounds })._bounds.set(left, 0, left + width, height);
  }

  /** A style that stands alone, with the label's edits and the source's wrapping. */
  private merged(): TextStyle {
    const { source, style } = this;
    const fresh = source.clone();
    const kept = Object.entries({ ...source, ...style }).filter(
      ([name]) => !/^(uid|_events.*|_wordWrap.*)$/.test(name),
    );
    Object.assign(fresh, Object.fromEntries(kept)).update();
    return fresh;
  }

  private quietly(write: () => void): void {
    this.writing = true;
    write();
    this.writing = false;
  }
}
