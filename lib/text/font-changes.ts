import { clearCache } from "@chenglou/pretext";
import { batch, signal, type Signal } from "@preact/signals-core";
import { forgetAscents } from "./ascent.js";

// A signal keeps its subscribers alive, so one shared signal would keep every tree that ever showed text. Each
// measurement gets its own instead, held weakly.
const followers: Set<WeakRef<Signal<boolean>>> = new Set();
const collected: FinalizationRegistry<WeakRef<Signal<boolean>>> = new FinalizationRegistry((follower) =>
  followers.delete(follower),
);

let listening = false;

/** Has the calling computed run again when fonts change. */
export function dependOnFonts(): void {
  if (!listening) {
    listening = true;
    // A page has `document.fonts`, a worker has `fonts`, and Node has neither.
    const scope = (globalThis.document ?? globalThis) as { fonts?: FontFaceSet };
    scope.fonts?.addEventListener("loadingdone", remeasureText);
  }
  const outdated = signal(false);
  const follower = new WeakRef(outdated);
  followers.add(follower);
  collected.register(outdated, follower);
  void outdated.value;
}

/** Measures all text again. For a font that arrives with no `loadingdone` event, as one registered in Node does. */
export function remeasureText(): void {
  clearCache();
  forgetAscents();
  const signals = Array.from(followers, (follower) => follower.deref());
  followers.clear();
  batch(() => {
    for (const outdated of signals) if (outdated !== undefined) outdated.value = true;
  });
}
