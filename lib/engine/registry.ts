import { AXES, type Axis } from "../values/geometry.js";
import { announce } from "./announcements.js";
import type { Claim } from "./claim.js";
import { Precedence } from "./contracts.js";
import { drivenValue, fieldOf, storeField } from "./fields.js";
import type { LayoutNode } from "./node.js";
import { partsOf } from "./parts.js";
import { Fields, Flag, Slot } from "./slots.js";

/** Counts changes to who drives or measures what, so that anything derived from that knows when it has lapsed. */
export let wiringVersion: number = 0;

export function rewire(): void {
  wiringVersion++;
}

/** The fields that a group claims on a member with these flags. One claim serves all its members. */
function groupProperties(flags: number): number {
  if ((flags & Flag.Member) === 0) return 0;
  return (
    Fields.Placement |
    (flags & Flag.ControlledX ? Fields.SizeX : 0) |
    (flags & (Flag.ControlledX << 1) ? Fields.SizeX << 1 : 0)
  );
}

/** The driven fields that ignore writes. */
export function lockedProperties(claims: readonly Claim[], flags: number): number {
  let locked = groupProperties(flags);
  for (const claim of claims) locked |= claim.properties & ~claim.writable;
  return locked;
}

export function isLocked(node: LayoutNode, slot: number): boolean {
  return (node.driven & (1 << slot)) !== 0 && (lockedProperties(node.claims, node.flags) & (1 << slot)) !== 0;
}

/** A user's write: a free field takes it and a driven one ignores it. */
export function writeField(node: LayoutNode, slot: number, value: number): void {
  if (!isLocked(node, slot)) storeField(node, slot, value);
}

export function precedenceOf(claim: Claim): number {
  return claim.fitter?.precedence ?? Precedence.Tracker;
}

/** Claims on a size count only from this precedence up. */
export function sizeThreshold(node: LayoutNode, axis: Axis): number {
  return node.flags & (Flag.ControlledX << axis) ? node.parent!.arrangement!.group.precedenceOn(axis) : -Infinity;
}

/** Everyone who claims a field, the winner first. */
export function driversOf(node: LayoutNode, slot: number): object[] {
  const claims = node.claims.filter((claim) => claim.properties & (1 << slot)).reverse();
  const drivers = claims.map((claim) => claim.driver);
  if (groupProperties(node.flags) & (1 << slot)) {
    const threshold = slot >= Slot.SizeDelta ? sizeThreshold(node, (slot & 1) as Axis) : Infinity;
    const stronger = claims.filter((claim) => precedenceOf(claim) >= threshold);
    drivers.splice(stronger.length, 0, node.parent!.arrangement!.group);
  }
  return [...new Set(drivers)];
}

/**
 * Replaces a node's claims and membership. A field that loses its driver keeps its last driven value, so the caller
 * rebuilds first if that can happen.
 */
export function register(node: LayoutNode, claims: readonly Claim[], membership: number): void {
  const resumed = node.flags & Flag.Special ? standAside(node, claims, membership) : 0;
  let driven = groupProperties(membership);
  for (let i = 0; i < claims.length; i++) driven |= claims[i].properties;

  const released = node.flags & Flag.Built ? keepDrivenValues(node, claims, membership, driven & ~resumed) : 0;
  const posed = node.claims.length > 0 && node.claims.some(hasValues);
  // A member that is simply let go has just been given, as its own, the fields that keep it as it is. Not so with
  // feedback beneath it, which may have been part of a cycle that this breaks.
  const alone = driven === 0 && node.claims.length === 0 && node.firstFollower === null;
  const stays = released !== 0 && alone && (node.flags & Flag.Feedback) === 0;
  node.claims = claims;
  node.driven = driven;
  node.flags = (node.flags & ~Flag.Membership) | membership;
  for (let each = released === 0 ? null : node.firstFollower; each !== null; each = each.nextFollower) {
    each.resume(released);
  }

  rewire();
  if (!stays) node.touch(posed ? Flag.Size | Flag.Resized : Flag.Size);
  if (posed && membership !== 0) node.parent!.arrangement!.invalidate(0, Infinity);
  announce(node, Flag.Moved | Flag.Shifted);
}

function hasValues(claim: Claim): boolean {
  return claim.values !== null;
}

/**
 * Lets a fitter that stands aside hold its fields only while it is alone. It leaves no values behind for others, and
 * has none when it comes back. Returns the fields that it comes back to, which their last driver must leave as if free.
 */
function standAside(node: LayoutNode, claims: readonly Claim[], membership: number): number {
  const polite = claims.filter(({ fitter }) => fitter?.standsAside);
  const acting = membership === 0 && polite.length === claims.length ? polite[0]?.fitter : null;
  let resumed = 0;
  for (const claim of polite) {
    if (claim.fitter !== acting) {
      node.driven &= ~claim.properties;
    } else if (claim.properties === 0 && node.claims.includes(claim)) {
      claim.values = null;
      resumed |= claim.wanted;
    }
    claim.properties = claim.fitter === acting ? claim.wanted : 0;
  }
  return resumed;
}

/** Stores the driven value of each field that is about to be free, or to take writes again. Returns those fields. */
function keepDrivenValues(node: LayoutNode, claims: readonly Claim[], membership: number, driven: number): number {
  const unlocked = lockedProperties(node.claims, node.flags) & ~lockedProperties(claims, membership);
  const released = (node.driven & ~driven) | unlocked;
  for (let rest = released; rest !== 0; rest &= rest - 1) {
    const slot = 31 - Math.clz32(rest & -rest);
    node.set(slot, drivenValue(node, slot));
  }
  if (claims.length > 0)
    for (const axis of AXES) node.set(Slot.DrivenDelta + axis, fieldOf(node, Slot.SizeDelta + axis));
  return released;
}

/** Swaps some of a node's claims for others, keeping them in order of precedence and then of components. */
export function exchangeClaims(node: LayoutNode, old: readonly Claim[], added: readonly Claim[]): void {
  let claims = added;
  if (node.claims.length > 0) claims = node.claims.filter((claim) => !old.includes(claim)).concat(added);
  if (claims.length > 1) {
    const position = ({ fitter }: Claim): number => partsOf(node).findIndex((part) => part.component === fitter);
    claims = claims.toSorted((a, b) => precedenceOf(a) - precedenceOf(b) || position(a) - position(b));
  }
  register(node, claims, node.flags & Flag.Membership);
}
