import { limit, type Vector2 } from "../values/geometry.js";
import type { Spans } from "./scroll-geometry.js";

/** Where to scroll to, as sizes are now. An axis that is left out stays, and null gives up. */
export type Goal = (spans: Spans) => Partial<Vector2> | null;

/** In seconds. Between them, a glide's time grows with the root of its distance. */
const [SHORTEST, LONGEST] = [0.15, 0.7];
/** A curve that sets off at more than three times its mean speed would overshoot. */
const STEEPEST = 3;

/**
 * The timing of a smooth scroll. It holds no position: each step covers a share of the way that is left, so the goal
 * and the content may both move meanwhile.
 */
export class Glide {
  private elapsed: number;
  private duration: number | null = null;
  private slope: number = 0;

  constructor(delay: number = 0) {
    this.elapsed = -delay;
  }

  get delayed(): boolean {
    return this.elapsed < 0;
  }

  /** Spends `dt` on its delay, and returns true, if any of that is left. */
  waits(dt: number): boolean {
    if (!this.delayed) return false;
    this.elapsed = Math.min(this.elapsed + dt, 0);
    return true;
  }

  /** The share of `gap` to cover in `dt`. It sets off at the speed that the content has towards the goal. */
  advance(dt: number, gap: Vector2, speed: Vector2): number {
    this.duration ??= this.plan(gap, speed);
    const before = this.remaining(this.elapsed / this.duration);
    this.elapsed += dt;
    return this.elapsed >= this.duration ? 1 : 1 - this.remaining(this.elapsed / this.duration) / before;
  }

  private plan(gap: Vector2, speed: Vector2): number {
    const distance = Math.hypot(gap.x, gap.y);
    if (distance === 0) return 0;
    const usual = limit(Math.sqrt(distance) / 60, SHORTEST, LONGEST);
    const towards = (speed.x * gap.x + speed.y * gap.y) / distance;
    if (towards <= 0) return usual;
    const duration = limit((STEEPEST * distance) / towards, SHORTEST, 1.5 * usual);
    this.slope = Math.min((towards * duration) / distance, STEEPEST);
    return duration;
  }

  /** A cubic that falls from 1 to 0, setting off at `slope` and arriving at rest. */
  private remaining(t: number): number {
    return (1 - t) ** 2 * (1 + (2 - this.slope) * t);
  }
}
