import type { Arrangement } from "../engine/arrangement.js";
import type { Measure } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag, Slot } from "../engine/slots.js";
import { fillLevel } from "../arranging/fill-level.js";
import { alignmentOn, leadingPadding, totalPadding } from "../layout/layout-group.js";
import { spreadGap, spreadLead } from "../arranging/spread.js";
import { limit, type Axis } from "../values/geometry.js";
import { baselineOf, sharedLine } from "../arranging/baselines.js";
import type { HorizontalOrVerticalLayoutGroup } from "./linear-layout-group.js";

type Settings = HorizontalOrVerticalLayoutGroup["settings"];

/** The numbers that every placement depends on. While they stay the same, only changed members are placed again. */
const enum Memo {
  Blend,
  Share,
  Level,
  Start,
  Gap,
  /** The size across, or else where the shared baseline lies. */
  Across,
}

/** From softMin (0) to preferred (1), exact at both ends: text that gets its preferred width must not wrap by rounding. */
function blended(member: LayoutNode, axis: Axis, blend: number): number {
  if (blend === 1) return member.preferred(axis);
  const min = member.softMin(axis);
  return min + blend * (member.preferred(axis) - min);
}

function hasRun(
  member: LayoutNode,
  axis: Axis,
  min: number,
  preferred: number,
  flexible: number,
  hint: number,
): boolean {
  const same = member.numbers[Slot.RunMin + axis] === min && member.numbers[Slot.RunPreferred + axis] === preferred;
  return same && member.numbers[Slot.RunFlexible + axis] === flexible && member.numbers[Slot.RunHint + axis] === hint;
}

export function controlsSize(settings: Settings, axis: Axis): boolean {
  return axis === 0 ? settings.childControlWidth : settings.childControlHeight;
}

function scales(settings: Settings, axis: Axis): boolean {
  return axis === 0 ? settings.childScaleWidth : settings.childScaleHeight;
}

/** Spreading takes the place of forcing members to expand, which would leave nothing to spread. */
function flexibleFloor(settings: Settings, axis: Axis, main: boolean): number {
  if (main && settings.spread !== "none") return 0;
  return (axis === 0 ? settings.childForceExpandWidth : settings.childForceExpandHeight) ? 1 : 0;
}

/** Updates the running totals, sums on the main axis and maxima across it, from the first changed member on. */
function accumulate(arrangement: Arrangement, settings: Settings, axis: Axis, main: boolean): void {
  const { members } = arrangement;
  const usesScale = scales(settings, axis);
  const leastFlexible = flexibleFloor(settings, axis, main);
  const from = arrangement.from(axis);
  const to = arrangement.to(axis);
  let min = from === 0 ? 0 : members[from - 1].numbers[Slot.RunMin + axis];
  let preferred = from === 0 ? 0 : members[from - 1].numbers[Slot.RunPreferred + axis];
  let flexible = from === 0 ? 0 : members[from - 1].numbers[Slot.RunFlexible + axis];
  let hint = from === 0 ? -axis : members[from - 1].numbers[Slot.RunHint + axis];

  for (let i = from; i < members.length; i++) {
    const member = members[i];
    const scale = usesScale ? member.scale(axis) : 1;
    const ownMin = member.min(axis) * scale;
    const ownPreferred = member.preferred(axis) * scale;
    const ownFlexible = Math.max(member.flexible(axis), leastFlexible) * scale;
    min = main ? min + ownMin : Math.max(min, ownMin);
    preferred = main ? preferred + ownPreferred : Math.max(preferred, ownPreferred);
    flexible = main ? flexible + ownFlexible : Math.max(flexible, ownFlexible);
    if (axis === 0) hint = main ? hint + member.softMin(0) * scale : Math.max(hint, member.softMin(0) * scale);
    else if (hint < 0 && member.baseline() >= 0) hint = i;
    if (member.max(axis) !== Infinity) arrangement.capped = true;
    if (i >= to && hasRun(member, axis, min, preferred, flexible, hint)) break;
    member.numbers[Slot.RunMin + axis] = min;
    member.numbers[Slot.RunPreferred + axis] = preferred;
    member.numbers[Slot.RunFlexible + axis] = flexible;
    member.numbers[Slot.RunHint + axis] = hint;
  }
}

export function totalsOf(arrangement: Arrangement, settings: Settings, axis: Axis, main: boolean): Measure {
  accumulate(arrangement, settings, axis, main);
  const { members } = arrangement;
  const pad = totalPadding(axis, settings.padding);
  if (members.length === 0) return { min: pad, preferred: pad, flexible: 0 };
  const last = members[members.length - 1];
  const base = main ? pad + settings.spacing * (members.length - 1) : pad;
  const min = base + last.numbers[Slot.RunMin + axis];
  const preferred = Math.max(base + last.numbers[Slot.RunPreferred + axis], min);
  // A group that spreads has a use for more room, though none of its members has.
  const flexible = last.numbers[Slot.RunFlexible + axis] || (main && settings.spread !== "none" ? 1 : 0);
  const hint = last.numbers[Slot.RunHint + axis];
  if (axis === 0) return { min, preferred, flexible, softMin: limit(base + hint, min, preferred) };
  if (!main && settings.alignBaselines) {
    const { above, below } = sharedLine(members, settings);
    const baselineShift = alignmentOn(1, settings.childAlignment);
    return { min, preferred: pad + above + below, flexible, baseline: settings.padding.top + above, baselineShift };
  }
  if (hint < 0) return { min, preferred, flexible };

  // Its own baseline is that of the first member with one.
  const member = members[hint];
  const scale = settings.childScaleHeight ? member.scale(1) : 1;
  const stretches = main ? flexible > 0 : settings.childForceExpandHeight || member.flexible(1) > 0;
  const baselineShift = stretches ? 0 : alignmentOn(1, settings.childAlignment);
  const others = preferred - pad - member.preferred(1) * scale;
  const before = hint === 0 ? 0 : members[hint - 1].numbers[Slot.RunPreferred + 1] + settings.spacing * hint;
  const top = !main ? others * baselineShift : settings.reverseArrangement ? others - before : before;
  return { min, preferred, flexible, baseline: settings.padding.top + top + member.baseline() * scale, baselineShift };
}

export function arrangeAcross(arrangement: Arrangement, settings: Settings, axis: Axis, size: number): void {
  const lead = leadingPadding(axis, settings.padding);
  const inner = size - totalPadding(axis, settings.padding);
  const align = alignmentOn(axis, settings.childAlignment);
  const controls = controlsSize(settings, axis);
  const usesScale = scales(settings, axis);
  const expands = flexibleFloor(settings, axis, false) > 0;

  const line = axis === 1 && settings.alignBaselines ? sharedLine(arrangement.members, settings) : null;
  const baseline = line === null ? 0 : lead + (inner - line.above - line.below) * align + line.above;
  arrangement.dependOn(Memo.Across, line === null ? size : baseline);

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
    if (line !== null) {
      member.place(axis, baseline - baselineOf(member) * scale, preferred, scale);
      continue;
    }
    const most = expands || member.flexible(axis) > 0 ? size : preferred;
    const slot = Math.min(limit(inner, member.min(axis), most), member.max(axis));
    const length = controls ? slot : preferred;
    member.place(axis, lead + (inner - slot * scale) * align + (slot - length) * align, length, scale);
  }
}

export function arrangeAlong(arrangement: Arrangement, settings: Settings, axis: Axis, size: number): void {
  const { members } = arrangement;
  const { spacing, spread, reverseArrangement } = settings;
  const align = alignmentOn(axis, settings.childAlignment);
  const controls = controlsSize(settings, axis);
  const usesScale = scales(settings, axis);
  const leastFlexible = flexibleFloor(settings, axis, true);

  const { min, preferred, softMin = min } = arrangement.totals[axis] as Required<Measure>;
  const flexible = members.length === 0 ? 0 : members[members.length - 1].numbers[Slot.RunFlexible + axis];
  const blend = preferred === softMin ? 0 : limit((size - softMin) / (preferred - softMin), 0, 1);
  const level = size < softMin && softMin > min ? wordLevel(members, settings, size) : Infinity;
  const spare = Math.max(size - preferred, 0);
  let share = flexible > 0 ? spare / flexible : 0;
  let unused = flexible === 0 ? spare : 0;
  if (share > 0 && arrangement.capped) ({ share, unused } = shareOut(members, settings, axis, blend, spare, share));
  const start = leadingPadding(axis, settings.padding) + spreadLead(spread, unused, members.length, align);
  const gap = spacing + spreadGap(spread, unused, members.length);

  arrangement.dependOn(Memo.Blend, blend);
  arrangement.dependOn(Memo.Share, share);
  arrangement.dependOn(Memo.Level, level);
  arrangement.dependOn(Memo.Start, start);
  arrangement.dependOn(Memo.Gap, gap);
  if (reverseArrangement) arrangement.widen(axis, 0, Infinity);
  const from = arrangement.from(axis);
  const to = arrangement.to(axis);

  let at = from === 0 ? start : members[from - 1].numbers[Slot.RunEnd];
  for (let i = from; i < members.length; i++) {
    const member = members[reverseArrangement ? members.length - 1 - i : i];
    const scale = usesScale ? member.scale(axis) : 1;
    const least = level === Infinity ? blended(member, axis, blend) : atLevel(member, level, scale);
    const wanted = least + share * Math.max(member.flexible(axis), leastFlexible);
    const slot = Math.min(wanted, member.max(axis));
    const length = controls ? slot : member.preferred(axis);
    member.place(axis, at + (slot - length) * align, length, scale);
    at += slot * scale + gap;
    if (i >= to - 1 && member.numbers[Slot.RunEnd] === at) break;
    member.numbers[Slot.RunEnd] = at;
  }
}

/** In a row too narrow for whole words, the width to which the widest members are cut, so that the rest stay whole. */
function wordLevel(members: readonly LayoutNode[], settings: Settings, size: number): number {
  const room = size - totalPadding(0, settings.padding) - settings.spacing * (members.length - 1);
  const widthsAt = (level: number): number[] =>
    members.map((member) => {
      const scale = settings.childScaleWidth ? member.scale(0) : 1;
      return atLevel(member, level, scale) * scale;
    });
  return fillLevel(room, widthsAt(0), widthsAt(Infinity));
}

function atLevel(member: LayoutNode, level: number, scale: number): number {
  return scale > 0 ? limit(level / scale, member.min(0), member.softMin(0)) : member.min(0);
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
  const leastFlexible = flexibleFloor(settings, axis, true);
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
