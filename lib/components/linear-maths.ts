import type { Arrangement } from "../engine/arrangement.js";
import type { Measure } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag, Slot } from "../engine/slots.js";
import { alignmentOn, leadingPadding, totalPadding } from "../layout/layout-group.js";
import { limit, type Axis } from "../values/geometry.js";
import type { LinearLayoutGroup } from "./linear-layout-group.js";

type Settings = LinearLayoutGroup["settings"];

/** The numbers that every placement depends on. While they stay the same, only changed members are placed again. */
const enum Memo {
  Blend,
  Share,
  Start,
  CrossSize,
}

/** From min (0) to preferred (1), exact at both ends: text that gets its preferred width must not wrap by rounding. */
function blended(member: LayoutNode, axis: Axis, blend: number): number {
  if (blend === 1) return member.preferred(axis);
  const min = member.min(axis);
  return min + blend * (member.preferred(axis) - min);
}

function hasRun(member: LayoutNode, axis: Axis, min: number, preferred: number, flexible: number): boolean {
  const same = member.get(Slot.RunMin + axis) === min && member.get(Slot.RunPreferred + axis) === preferred;
  return same && member.get(Slot.RunFlexible + axis) === flexible;
}

export function controlsSize(settings: Settings, axis: Axis): boolean {
  return axis === 0 ? settings.childControlWidth : settings.childControlHeight;
}

function scales(settings: Settings, axis: Axis): boolean {
  return axis === 0 ? settings.childScaleWidth : settings.childScaleHeight;
}

function flexibleFloor(settings: Settings, axis: Axis): number {
  return (axis === 0 ? settings.childForceExpandWidth : settings.childForceExpandHeight) ? 1 : 0;
}

/** Updates the running totals, sums on the main axis and maxima across it, from the first changed member on. */
function accumulate(arrangement: Arrangement, settings: Settings, axis: Axis, main: boolean): void {
  const { members } = arrangement;
  const usesScale = scales(settings, axis);
  const leastFlexible = flexibleFloor(settings, axis);
  const from = arrangement.from(axis);
  const to = arrangement.to(axis);
  let min = from === 0 ? 0 : members[from - 1].get(Slot.RunMin + axis);
  let preferred = from === 0 ? 0 : members[from - 1].get(Slot.RunPreferred + axis);
  let flexible = from === 0 ? 0 : members[from - 1].get(Slot.RunFlexible + axis);

  for (let i = from; i < members.length; i++) {
    const member = members[i];
    const scale = usesScale ? member.scale(axis) : 1;
    const ownMin = member.min(axis) * scale;
    const ownPreferred = member.preferred(axis) * scale;
    const ownFlexible = Math.max(member.flexible(axis), leastFlexible) * scale;
    min = main ? min + ownMin : Math.max(min, ownMin);
    preferred = main ? preferred + ownPreferred : Math.max(preferred, ownPreferred);
    flexible = main ? flexible + ownFlexible : Math.max(flexible, ownFlexible);
    if (member.max(axis) !== Infinity) arrangement.capped = true;
    if (i >= to && hasRun(member, axis, min, preferred, flexible)) break;
    member.set(Slot.RunMin + axis, min);
    member.set(Slot.RunPreferred + axis, preferred);
    member.set(Slot.RunFlexible + axis, flexible);
  }
}

export function totalsOf(arrangement: Arrangement, settings: Settings, axis: Axis, main: boolean): Measure {
  accumulate(arrangement, settings, axis, main);
  const { members } = arrangement;
  const pad = totalPadding(axis, settings.padding);
  if (members.length === 0) return { min: pad, preferred: pad, flexible: 0 };
  const last = members[members.length - 1];
  const base = main ? pad + settings.spacing * (members.length - 1) : pad;
  const min = base + last.get(Slot.RunMin + axis);
  const preferred = Math.max(base + last.get(Slot.RunPreferred + axis), min);
  return { min, preferred, flexible: last.get(Slot.RunFlexible + axis) };
}

export function arrangeAcross(arrangement: Arrangement, settings: Settings, axis: Axis, size: number): void {
  arrangement.dependOn(Memo.CrossSize, size);
  const lead = leadingPadding(axis, settings.padding);
  const inner = size - totalPadding(axis, settings.padding);
  const align = alignmentOn(axis, settings.childAlignment);
  const controls = controlsSize(settings, axis);
  const usesScale = scales(settings, axis);
  const expands = flexibleFloor(settings, axis) > 0;

  // Across the group no member affects another, so the rest stay as they are even when their order changes.
  const { node } = arrangement;
  const all = arrangement.allChanged(axis);
  for (
    let member = all ? node.first : node.firstDirty;
    member !== null;
    member = all ? member.next : member.nextDirty
  ) {
    if ((member.flags & Flag.Member) === 0) continue;
    const scale = usesScale ? member.scale(axis) : 1;
    const preferred = member.preferred(axis);
    const most = expands || member.flexible(axis) > 0 ? size : preferred;
    const slot = Math.min(limit(inner, member.min(axis), most), member.max(axis));
    const length = controls ? slot : preferred;
    member.place(axis, lead + (inner - slot * scale) * align + (slot - length) * align, length, scale);
  }
}

export function arrangeAlong(arrangement: Arrangement, settings: Settings, axis: Axis, size: number): void {
  const { members } = arrangement;
  const { spacing, reverseArrangement } = settings;
  const align = alignmentOn(axis, settings.childAlignment);
  const controls = controlsSize(settings, axis);
  const usesScale = scales(settings, axis);
  const leastFlexible = flexibleFloor(settings, axis);

  const { min, preferred, flexible } = arrangement.totals[axis] as Required<Measure>;
  const blend = preferred === min ? 0 : limit((size - min) / (preferred - min), 0, 1);
  const spare = Math.max(size - preferred, 0);
  let share = flexible > 0 ? spare / flexible : 0;
  let unused = flexible === 0 ? spare : 0;
  if (share > 0 && arrangement.capped) ({ share, unused } = shareOut(members, settings, axis, blend, spare, share));
  const start = leadingPadding(axis, settings.padding) + unused * align;

  arrangement.dependOn(Memo.Blend, blend);
  arrangement.dependOn(Memo.Share, share);
  arrangement.dependOn(Memo.Start, start);
  if (reverseArrangement) arrangement.widen(axis, 0, Infinity);
  const from = arrangement.from(axis);
  const to = arrangement.to(axis);

  let at = from === 0 ? start : members[from - 1].get(Slot.RunEnd);
  for (let i = from; i < members.length; i++) {
    const member = members[reverseArrangement ? members.length - 1 - i : i];
    const scale = usesScale ? member.scale(axis) : 1;
    const wanted = blended(member, axis, blend) + share * Math.max(member.flexible(axis), leastFlexible);
    const slot = Math.min(wanted, member.max(axis));
    const length = controls ? slot : member.preferred(axis);
    member.place(axis, at + (slot - length) * align, length, scale);
    at += slot * scale + spacing;
    if (i >= to - 1 && member.get(Slot.RunEnd) === at) break;
    member.set(Slot.RunEnd, at);
  }
}

/**
 * Raises `share`, the spare room that each unit of flexibility gets: what a capped member cannot take goes to the
 * others, which may cap more of them; once all are capped, the rest is unused.
 */
function shareOut(
  members: readonly LayoutNode[],
  settings: Settings,
  axis: Axis,
  blend: number,
  spare: number,
  share: number,
): { share: number; unused: number } {
  const usesScale = scales(settings, axis);
  const leastFlexible = flexibleFloor(settings, axis);
  for (let known = 0; ;) {
    let capped = 0;
    let left = spare;
    let open = 0;
    for (const member of members) {
      const scale = usesScale ? member.scale(axis) : 1;
      const weight = Math.max(member.flexible(axis), leastFlexible);
      const room = member.max(axis) - blended(member, axis, blend);
      if (weight > 0 && share * weight > room) {
        capped++;
        left -= room * scale;
      } else {
        open += weight * scale;
      }
    }
    if (capped <= known) break;
    if (open <= 0) return { share, unused: left };
    known = capped;
    share = left / open;
  }
  return { share, unused: 0 };
}
