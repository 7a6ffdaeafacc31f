import { Image, limit, type Edges, type Rect, type Vector2 } from "../../index.js";
import type { Box } from "../boxes.js";
import type { Color, ImageLook, SpriteLook } from "../look.js";
import type { SvgAssets } from "./assets.js";
import { checkDataUrl, cssColor, element, outline, WHITE } from "./markup.js";

/** A strip of a sprite along one axis: where it is in the texture, and where it goes. */
interface Slice {
  readonly from: number;
  readonly pixels: number;
  readonly to: number;
  readonly length: number;
}

/** Unity's built-in sprites are not in any project, so shapes stand in for them. */
const FRAME_RADIUS = 3;
const MARKS = { check: "M.28 .5L.44 .66L.74 .32", arrow: "M.3 .42L.5 .62L.7 .42" } as const;

/** The two borders and the middle. Borders that do not fit shrink together, as Unity's do. */
function slicesOf(from: number, pixels: number, [head, tail]: number[], length: number, unit: number): Slice[] {
  const scale = Math.min(unit, length / (head + tail) || 0);
  // Where the borders meet there is no middle, and the line between them is stretched.
  const middle = Math.max(pixels - head - tail, 0.01);
  return [
    { from, pixels: head, to: 0, length: head * scale },
    { from: from + head, pixels: middle, to: head * scale, length: length - (head + tail) * scale },
    { from: from + pixels - tail, pixels: tail, to: length - tail * scale, length: tail * scale },
  ];
}

function paintSprite(box: Box, look: ImageLook, sprite: SpriteLook, size: Vector2, assets: SvgAssets): string {
  const { url, textureSize, region = { x: 0, y: 0, width: textureSize.x, height: textureSize.y } } = sprite;
  const texture = assets.idOf(url, (id) =>
    element("image", { id, width: textureSize.x, height: textureSize.y, href: checkDataUrl("a sprite's url", url) }),
  );
  const image = box.component(Image)?.settings;
  const hasBorder = image?.imageType === "sliced" || image?.imageType === "tiled";
  const { left = 0, right = 0, top = 0, bottom = 0 }: Partial<Edges> = hasBorder ? image.border : {};
  const unit = look.unitsPerPixel ?? (image ? image.referencePixelsPerUnit / image.pixelsPerUnit : 1);
  const columns = slicesOf(region.x, region.width, [left, right], size.x, unit);
  const rows = slicesOf(textureSize.y - region.y - region.height, region.height, [top, bottom], size.y, unit);

  const paintCell = (column: Slice, row: Slice): string => {
    const [isMiddleX, isMiddleY] = [column === columns[1], row === rows[1]];
    const isHollow = isMiddleX && isMiddleY && look.fillCenter === false && left + right + top + bottom > 0;
    if (column.length <= 0 || row.length <= 0 || isHollow) return "";
    const view = { viewBox: `${column.from} ${row.from} ${column.pixels} ${row.pixels}`, preserveAspectRatio: "none" };
    const cell = { x: column.to, y: row.to, width: column.length, height: row.length };
    const use = element("use", { href: `#${texture}` });
    if (image?.imageType !== "tiled") return element("svg", { ...cell, ...view }, use);
    // Tiles start from the bottom-left corner.
    const [width, height] = [
      isMiddleX ? column.pixels * unit : cell.width,
      isMiddleY ? row.pixels * unit : cell.height,
    ];
    const tile = { x: cell.x, y: cell.y + cell.height, width, height, patternUnits: "userSpaceOnUse", ...view };
    return element("rect", { ...cell, fill: assets.urlOf("pattern", tile, use) });
  };
  const parts = rows.flatMap((row) => columns.map((column) => paintCell(column, row))).filter(Boolean);
  // Two slices each cover part of the pixel where they meet. Added, they fill it; laid one over the other, they leave a seam.
  const added = parts.map((part) => element("g", { style: "mix-blend-mode:plus-lighter" }, part)).join("");
  const cells = parts.length > 1 ? element("g", { style: "isolation:isolate" }, added) : parts.join("");
  // Rows of a list are alike, and are written once.
  const id = assets.idOf(cells, (id) => element("g", { id }, cells));
  return element("use", { href: `#${id}`, filter: tintOf(look.color ?? WHITE, assets) });
}

function tintOf(color: Color, assets: SvgAssets): string | undefined {
  if (cssColor(color) === cssColor(WHITE)) return undefined;
  const [r, g, b] = [color.r, color.g, color.b].map((channel) => limit(channel, 0, 1).toFixed(3));
  const matrix = element("feColorMatrix", { values: `${r} 0 0 0 0 0 ${g} 0 0 0 0 0 ${b} 0 0 0 0 0 1 0` });
  return assets.urlOf("filter", { "color-interpolation-filters": "sRGB" }, matrix);
}

function paintShape({ sprite, color = WHITE, fillCenter }: ImageLook, { x: width, y: height }: Vector2): string {
  const fill = cssColor(color);
  if (sprite === "check" || sprite === "arrow") {
    const stroke = cssColor({ r: color.r / 5, g: color.g / 5, b: color.b / 5, a: 1 });
    const transform = `scale(${width} ${height})`;
    return element("path", { d: MARKS[sprite], transform, fill: "none", stroke, "stroke-width": 0.09 });
  }
  const edge = { stroke: "#000", "stroke-opacity": 0.35 };
  if (sprite === "circle") return element("rect", { width, height, rx: width / 2, ry: height / 2, fill, ...edge });
  if (sprite === "rounded") {
    return element("rect", { width, height, rx: FRAME_RADIUS, fill: fillCenter === false ? "none" : fill, ...edge });
  }
  // A picture that could not be read may be mostly clear, so it must not hide what is under it.
  const missing = sprite === "unknown" && { "fill-opacity": 0.3, stroke: fill, "stroke-dasharray": "3 2" };
  return element("rect", { width, height, fill, ...missing });
}

const TOWARDS: Readonly<Record<keyof Edges, number>> = { right: 0, bottom: 0.25, left: 0.5, top: 0.75 };

/** The part of a filled image that shows, in shares of its size, y down. */
function filledPart({ amount, from, turn }: NonNullable<ImageLook["fill"]>): Vector2[] {
  const share = limit(amount, 0, 1);
  const around = (turns: number): Vector2 => ({
    x: 0.5 + Math.cos(2 * Math.PI * turns),
    y: 0.5 + Math.sin(2 * Math.PI * turns),
  });
  if (turn !== undefined) {
    const step = (turn === "clockwise" ? share : -share) / 8;
    return [{ x: 0.5, y: 0.5 }, ...Array.from({ length: 9 }, (_, i) => around(TOWARDS[from] + i * step))];
  }
  const [left, right] = from === "left" ? [0, share] : from === "right" ? [1 - share, 1] : [0, 1];
  const [top, bottom] = from === "top" ? [0, share] : from === "bottom" ? [1 - share, 1] : [0, 1];
  return [left, right, right, left].map((x, i) => ({ x, y: i < 2 ? top : bottom }));
}

/** An image of the size of `rect`, from (0, 0) with y down. */
export function paintImage(box: Box, look: ImageLook, rect: Rect, assets: SvgAssets): string {
  const { sprite, fill, color = WHITE } = look;
  const size = { x: Math.abs(rect.width), y: Math.abs(rect.height) };
  const picture = typeof sprite === "object" ? paintSprite(box, look, sprite, size, assets) : paintShape(look, size);
  const part = fill && filledPart(fill).map(({ x, y }) => ({ x: x * size.x, y: y * size.y }));
  const clip = part && assets.urlOf("clipPath", {}, element("path", { d: outline(part) }));
  const opacity = box.opacity * color.a;
  return clip || opacity < 1 ? element("g", { opacity, "clip-path": clip }, picture) : picture;
}
