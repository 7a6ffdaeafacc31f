import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { limit } from "../index.js";
import type { Color, Origin } from "./facts/node-facts.js";

/** A serialized map. Scalars are strings, as Unity's YAML has no reliable types. */
export type Fields = Record<string, unknown>;

export interface UnityDocument {
  readonly id: string;
  readonly classId: number;
  readonly stripped: boolean;
  readonly fields: Fields;
  /** Of its text. */
  readonly length: number;
  /** Of its header, from 1. */
  readonly line: number;
}

/** A GameObject, transform or component. In `fields`, a reference within the file is a `Link`. */
export interface UnityObject {
  readonly classId: number;
  fields: Fields;
  removed?: boolean;
  /** Of a GameObject. */
  origin?: Origin;
}

export class Link {
  constructor(readonly target: UnityObject | undefined) {}
}

export const ClassId = {
  /** Ours, for an object of a prefab that was not found. */
  absent: 0,
  /** Ours, for one that the hierarchy refers to and the file lacks. */
  missing: -1,
  gameObject: 1,
  transform: 4,
  animator: 95,
  animation: 111,
  script: 114,
  canvas: 223,
  rectTransform: 224,
  canvasGroup: 225,
  instance: 1001,
  sceneRoots: 1660057539,
} as const;

export const isMap = (value: unknown): value is Fields => typeof value === "object" && value !== null;
export const asMap = (value: unknown): Fields => (isMap(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === "string" ? value : "");
export const asNumber = (value: unknown, fallback: number): number => (asText(value) === "" ? fallback : Number(value));
export const asPositive = (value: unknown, fallback: number): number =>
  Number(value) > 0 && Number(value) < Infinity ? Number(value) : fallback;
export const asFinite = (value: unknown, fallback: number): number =>
  Number.isFinite(asNumber(value, fallback)) ? asNumber(value, fallback) : fallback;
export const guidIn = (reference: unknown): string => asText(asMap(reference).guid);
export const idOf = (reference: unknown): string => asText(asMap(reference).fileID);
export const linked = (value: unknown): UnityObject | undefined => (value instanceof Link ? value.target : undefined);
export const isTransform = ({ classId }: UnityObject): boolean =>
  classId === ClassId.transform || classId === ClassId.rectTransform;

/** YAML forbids the delete character, which a text field can hold and which shows nothing. */
export const parseFields = (yaml: string): Fields =>
  asMap(load(yaml.replaceAll("\x7F", ""), { schema: FAILSAFE_SCHEMA, json: true }));

/** White by default. */
export function colorIn(saved: unknown): Color {
  const [r, g, b, a] = [..."rgba"].map((part) => limit(asFinite(asMap(saved)[part], 1), 0, 1));
  return { r, g, b, a };
}
