import type { Outlet } from "../engine/contracts.js";
import { addOutlet, removeOutlet } from "../engine/outlets.js";
import { Trail, trailAt } from "../engine/trails.js";
import { Bell } from "../reactive/batching.js";
import type { Trusted } from "../reactive/doubts.js";
import { INPUTS, settle } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";

/**
 * Calls `action` as each batch ends that may have written a node's position, once the layout effects have run. To watch
 * the node instead would have it laid out after every edit inside it.
 */
export function afterMoves(node: RectTransform, action: () => void): () => void {
  const state = stateOf(node);
  const bell: Bell = new Bell(() => {
    bell.rearm();
    settle(state, INPUTS);
    action();
  });
  const outlet: Outlet & Partial<Trusted> = { sibling: null, publish() {}, doubtMoved: () => bell.ring() };
  // Doubts pass over a node that has no trails.
  trailAt(state, Trail.Stored);
  addOutlet(state, outlet);
  return () => removeOutlet(state, outlet);
}
