import { type Fields, isMap, Link } from "./fields.js";

/** Applies an override such as `m_Padding.m_Left` or `list.Array.data[0]`, creating the maps that the source lacks. */
export function setProperty(fields: Fields, path: string, value: unknown): void {
  const keys = path.replace(/\.Array\.data\[(\d+)\]/g, ".$1").split(".");
  if (path.endsWith(".Array.size") || keys.includes("__proto__")) return;
  const last = keys.pop() ?? "";
  let owner = fields;
  for (const key of keys) {
    const next = Object.hasOwn(owner, key) ? owner[key] : undefined;
    owner = owner[key] = isMap(next) && !(next instanceof Link) ? next : {};
  }
  if (!Array.isArray(owner) || /^\d{1,5}$/.test(last)) owner[last] = value;
}
