import type { Axis } from "../values/geometry.js";
import { announce } from "./announcements.js";
import { Precedence, type Claim } from "./contracts.js";
import { storeField } from "./fields.js";
import type { LayoutNode } from "./node.js";
import { Fields, Flag, Slot } from "./slots.js";

// The driven-properties registry. A claim lays values over a node's stored fields, and never changes them.

/** Counts changes to who drives or measures what, so that anything derived from that knows when it has lapsed. */
export let wiringVersion: number = 0;

export function rewire(): void {
  wiringVersion++;
}

/** The fields that a group claims on a member with these flags. One claim serves all its members. */
export function groupProperties(flags: number): number {
  return flags & Flag.Member ? Fields.Placement | (((flags / Flag.ControlledX) & 3) * Fields.SizeX) : 0;
}

/** The driven fields that ignore writes. */
export function lockedProperties(node: LayoutNode): number {
  let locked = groupProperties(node.flags);
  for (const claim of node.claims) locked |= claim.properties & ~claim.writable;
  return locked;
}

export function isLocked(node: LayoutNode, slot: number): boolean {
  return (node.driven & (1 << slot)) !== 0 && (lockedProperties(node) & (1 << slot)) !== 0;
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
    drivers.splice(stronger.length, 0, node.parent!.arrangement!.group.component);
  }
  return [...new Set(drivers)];
}

/** Replaces a node's claims and membership. */
export function register(node: LayoutNode, claims: readonly Claim[], membership: number): void {
  const posed = node.claims.length > 0 && node.claims.some(hasValues);
  node.claims = claims;
  node.driven = groupProperties(membership) | (claims.length === 0 ? 0 : grant(claims, membership));
  node.flags = (node.flags & ~Flag.Membership) | membership;
  rewire();
  node.touch(Flag.Size);
  if (posed && membership !== 0) node.parent!.arrangement!.invalidate(0, Infinity);
  announce(node, Flag.Moved);
}

const hasValues = (claim: Claim): boolean => claim.values !== null;

/** Gives each of a node's claims its fields, and returns them all. */
function grant(claims: readonly Claim[], membership: number): number {
  let granted = 0;
  for (const claim of claims) {
    // A fitter that stands aside holds its fields only while nothing else drives the node. Of several, the first does.
    const { fitter } = claim;
    const holds =
      !fitter?.standsAside || (membership === 0 && fitter === claims[0].fitter && claims.every(standsAside));
    granted |= claim.properties = holds ? claim.wanted : 0;
  }
  return granted;
}

const standsAside = (claim: Claim): boolean | undefined => claim.fitter?.standsAside;

/** Adds a claim, keeping a node's in order of precedence and then of components. */
export function addClaim(claim: Claim): void {
  const { node } = claim;
  const claims = node.claims.concat(claim);
  const position = ({ fitter }: Claim): number => node.parts().indexOf(fitter!);
  if (claims.length > 1) claims.sort((a, b) => precedenceOf(a) - precedenceOf(b) || position(a) - position(b));
  register(node, claims, node.flags & Flag.Membership);
}

export function removeClaim(claim: Claim): void {
  const { node } = claim;
  register(node, node.claims.toSpliced(node.claims.indexOf(claim), 1), node.flags & Flag.Membership);
}
