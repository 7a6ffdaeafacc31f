import { type Fields, isMap, Link } from "./fields.js";

const ARRAY_SIZE = ".Array.size";

/** Applies an override such as `m_Padding.m_Left` or `list.Array.data[0]`, creating the maps and lists that the source lacks. */
export function setProperty(fields: Fields, path: string, value: unknown): void {
  const resizes = path.endsWith(ARRAY_SIZE);
  const keys = (resizes ? `${path.slice(0, -ARRAY_SIZE.length)}.length` : path)
    .replace(/\.Array\.data\[(\d+)\]/g, ".$1")
    .split(".");
  if (keys.includes("__proto__")) return;
  // Five digits bound what one short line can make us allocate.
  const isIndex = (key: unknown): boolean => /^\d{1,5}$/.test(String(key));
  let owner = fields;
  for (const [at, key] of keys.entries()) {
    const isLast = at === keys.length - 1;
    if (Array.isArray(owner) && !isIndex(resizes && isLast ? value : key)) return;
    if (isLast) owner[key] = value;
    else {
      const next = Object.hasOwn(owner, key) ? owner[key] : undefined;
      const isList = isIndex(keys[at + 1]) || (resizes && at === keys.length - 2);
      const inner = isMap(next) && !(next instanceof Link) ? next : isList ? [] : {};
      // Instances of one prefab share its maps of plain values.
      owner = owner[key] = (Array.isArray(inner) ? inner : { ...inner }) as Fields;
    }
  }
}
