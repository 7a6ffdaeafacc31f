import type { SceneComponent, SceneNode } from "rect-signals";

const LINE_WIDTH = 100;

/** Source that is already written. */
class Code {
  constructor(readonly text: string) {}
}

function bracket(open: string, items: readonly string[], close: string): string {
  const space = open === "{" && items.length > 0 ? " " : "";
  const line = `${open}${space}${items.join(", ")}${space}${close}`;
  if (line.length <= LINE_WIDTH && !line.includes("\n")) return line;
  return `${open}\n${items.map((item) => `  ${item.replaceAll("\n", "\n  ")},\n`).join("")}${close}`;
}

function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (Array.isArray(value)) return bracket("[", value.map(literal), "]");
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : `[${JSON.stringify(name)}]`);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return bracket(
    "{",
    entries.map(([name, each]) => `${key(name)}: ${literal(each)}`),
    "}",
  );
}

/** A TypeScript module that builds a subtree, and exports it as `node`. */
export function toCode(top: SceneNode): string {
  const imports = new Set<string>();

  function call(name: string, options: object, keyword: string = "new "): Code {
    imports.add(name);
    const given = literal(options);
    return new Code(`${keyword}${name}(${given === "{}" ? "" : given})`);
  }

  /** A scene saves a measurer as `monospace`. */
  const component = ({ type, monospace, ...options }: SceneComponent): Code =>
    call(type, { ...options, measurer: monospace && call("monospace", monospace, "") });

  const node = ({ components, children, ...fields }: SceneNode): Code =>
    call("RectTransform", { ...fields, components: components?.map(component), children: children?.map(node) });

  const { text } = node(top);
  return `import ${bracket("{", [...imports].sort(), "}")} from "rect-signals";\n\nexport const node = ${text};\n`;
}
