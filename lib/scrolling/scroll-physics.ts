import { limit } from "../values/geometry.js";
import { correctionOf, type Span } from "./scroll-geometry.js";
import type { MovementType } from "./scroll-options.js";

export interface Physics {
  readonly movementType: MovementType;
  readonly elasticity: number;
  readonly inertia: boolean;
  readonly decelerationRate: number;
}

/** Where an axis is, and how fast its offset grows, in units a second. */
export interface Motion {
  readonly offset: number;
  readonly speed: number;
}

const STIFFNESS = 0.55;
/** Units a second, below which content stops. */
const MIN_SPEED = 1;
/** A slow spring this near its end is put there. */
const REST_DISTANCE = 0.1;

/** The offset that shows when a drag asks for `wanted`. */
export function draggedOffset({ view, hidden }: Span, wanted: number, movementType: MovementType): number {
  if (movementType === "unrestricted") return wanted;
  const end = limit(wanted, 0, hidden);
  const pull = STIFFNESS * (wanted - end);
  return movementType === "clamped" || pull === 0 ? end : end + (pull * view) / (Math.abs(pull) + view);
}

/** The inverse for elastic content, so that catching it on its way back does not make it jump. */
export function pullOf({ view, hidden, offset }: Span): number {
  const end = limit(offset, 0, hidden);
  const shown = offset - end;
  return Math.abs(shown) < view ? end + (shown * view) / (STIFFNESS * (view - Math.abs(shown))) : offset;
}

/** A critically damped spring, solved exactly so that it is stable for any `dt`. */
function spring(gap: number, speed: number, smoothTime: number, dt: number): Motion {
  const rate = 2 / Math.max(smoothTime, 0.0001);
  const drift = (speed + rate * gap) * dt;
  const decay = Math.exp(-rate * dt);
  const next = { offset: (gap + drift) * decay, speed: (speed - rate * drift) * decay };
  const resting = Math.abs(next.offset) < REST_DISTANCE && Math.abs(next.speed) < MIN_SPEED;
  return resting || next.offset * gap < 0 ? { offset: 0, speed: 0 } : next;
}

/** Content that nobody holds, `dt` seconds on. */
export function coast(span: Span, speed: number, physics: Physics, dt: number): Motion {
  const correction = correctionOf(span);
  if (physics.movementType === "elastic" && correction !== 0) {
    const next = spring(-correction, speed, physics.elasticity, dt);
    return { offset: limit(span.offset, 0, span.hidden) + next.offset, speed: next.speed };
  }
  const slowed = physics.inertia ? speed * physics.decelerationRate ** dt : 0;
  if (Math.abs(slowed) < MIN_SPEED) return { offset: span.offset, speed: 0 };
  const offset = span.offset + slowed * dt;
  const kept = physics.movementType === "clamped" ? limit(offset, 0, span.hidden) : offset;
  return { offset: kept, speed: kept === offset ? slowed : 0 };
}

/** The speed of held content, smoothed over about a tenth of a second. */
export function trackedSpeed(speed: number, moved: number, dt: number): number {
  return speed + (moved / dt - speed) * Math.min(dt * 10, 1);
}
