/** By font: how far its baseline lies under the middle of a line. */
const drops: Map<string, number> = new Map();

function measureDrop(font: string): number {
  const canvas = typeof OffscreenCanvas === "undefined" ? document.createElement("canvas") : new OffscreenCanvas(1, 1);
  const context = canvas.getContext("2d") as CanvasTextDrawingStyles & CanvasText;
  context.font = font;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText("x");
  return (fontBoundingBoxAscent - fontBoundingBoxDescent) / 2;
}

/** From a line's top to its baseline, with the font centred in the line as CSS does it. Undefined if the canvas cannot say. */
export function ascentOf(font: string, lineHeight: number): number | undefined {
  if (!drops.has(font)) drops.set(font, measureDrop(font));
  return lineHeight / 2 + drops.get(font)! || undefined;
}

export function forgetAscents(): void {
  drops.clear();
}
