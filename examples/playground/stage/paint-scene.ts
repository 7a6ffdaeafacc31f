import { effect, untracked } from "@preact/signals";
import type { Stop } from "rect-signals";
import { paintSvg, SvgAssets } from "rect-signals/testing";
import { changes, file, root } from "../model/editor.js";
import { looksToDraw } from "../model/imported.js";

/** Paints an imported file's strings, sprites and colours in `svg`, as the `render` command does. */
export function paintScene(svg: SVGSVGElement): Stop {
  return effect(() => {
    const unity = file.value.found.value?.unity;
    svg.innerHTML = unity ? "<g></g><g></g>" : "";
    if (unity === undefined) return;
    // Textures and fonts are large, so they are written only when there is a new one.
    const [defs, picture] = svg.children;
    const assets = new SvgAssets();
    let written = 0;
    return effect(() => {
      void [changes.value, root.value];
      let isLatest = true;
      void untracked(() => looksToDraw(root.value, unity)).then((lookOf) => {
        if (!isLatest) return;
        picture.innerHTML = paintSvg(root.value, lookOf, assets);
        const markup = assets.toDefs();
        if (markup.length !== written) defs.innerHTML = markup;
        written = markup.length;
      });
      return () => void (isLatest = false);
    });
  });
}
