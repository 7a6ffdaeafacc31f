import { CanvasSource, Texture } from "pixi.js";

export type Brush = CanvasRenderingContext2D;

const painted = new Map<string, Texture>();

/** A texture drawn with Canvas 2D, once for each name. Its size is in layout units. */
export function paint(
  name: string,
  width: number,
  height: number,
  draw: (brush: Brush) => void,
  resolution: number = 3,
): Texture {
  if (!painted.has(name)) {
    const resource = Object.assign(document.createElement("canvas"), {
      width: width * resolution,
      height: height * resolution,
    });
    const texture = new Texture({ source: new CanvasSource({ resource, resolution, autoGenerateMipmaps: true }) });
    const brush = resource.getContext("2d")!;
    brush.scale(resolution, resolution);
    draw(brush);
    painted.set(name, texture);
  }
  return painted.get(name)!;
}

/** Evenly spaced colours from top to bottom. */
export function fade(brush: Brush, top: number, bottom: number, ...colors: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

export function fillPath(brush: Brush, path: string, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(path));
}

export const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
