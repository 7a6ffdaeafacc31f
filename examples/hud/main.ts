import { Application } from "pixi.js";
import { RectTransform } from "rect-signals";
import { bindRoot as bindPage } from "rect-signals/dom";
import { bindRoot, bindTree } from "rect-signals/pixi";
import { hud } from "./hud.js";
import { deviceInsets, root } from "./screen.js";
import { createContainer } from "./view.js";

export const app: Application = new Application();

async function start(): Promise<void> {
  await app.init({ resizeTo: window, resolution: devicePixelRatio, autoDensity: true, roundPixels: true });
  bindRoot(root, app.renderer);
  // Only the page knows where a real notch is.
  bindPage(new RectTransform(), document.body, { insets: deviceInsets });
  root.setChildren(hud());
  bindTree(root, app.stage, createContainer);
  document.body.append(app.canvas);
}

// Not awaited: in a bundle, Pixi's lazily loaded chunks wait for this module to finish.
void start();
