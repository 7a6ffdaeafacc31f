import * as PIXI from "pixi.js";
import { app } from "./kit.js";

export * from "rect-signals/pixi";
export * from "./kit.js";
export { PIXI };

export async function startPixi() {
  const pixi = new PIXI.Application();
  await pixi.init({ width: 400, height: 300, background: 0, autoStart: false, preserveDrawingBuffer: true });
  app.append(pixi.canvas);
  return pixi;
}

export const texture = (width, height) => new PIXI.Texture({ source: new PIXI.TextureSource({ width, height }) });

/** The red channel of a drawn pixel. */
export function redAt(pixi, x, y) {
  pixi.render();
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  context.drawImage(pixi.canvas, -x, -y);
  return context.getImageData(0, 0, 1, 1).data[0];
}
