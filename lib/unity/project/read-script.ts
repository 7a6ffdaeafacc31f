// What a C# class's declaration says of its part in layout. Nothing is compiled: bases are followed by name.

/** One class, in the file that bears its name. */
export interface ClassSource {
  /** Its base class and interfaces, without namespaces or type arguments. */
  readonly bases: readonly string[];
  /** The members that it overrides. */
  readonly overrides: readonly string[];
  /** Whether it is a graphic whose mesh is only ever cleared. */
  readonly drawsNothing: boolean;
}

export interface ScriptSource {
  readonly name: string;
  /** The classes and interfaces that it inherits, of those that the project does not hold. Empty without its `.cs`. */
  readonly inherits: ReadonlySet<string>;
  /** What it and the project's classes above it override. */
  readonly overrides: ReadonlySet<string>;
  /** Whether it is a graphic that is there only to take input. Without its `.cs`, its name decides. */
  readonly drawsNothing: boolean;
}

const NOT_CODE = /\/\/.*|\/\*[^]*?(?:\*\/|$)|@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|^[ \t]*#.*/gm;
const DECLARATION = /\b(?:class|interface)\s+([\p{L}\p{N}_]+)([^{;]*)/gu;
const EMPTY_MESH = /\bOnPopulateMesh\s*\([^()]*\)\s*(?:=>\s*\w+\.Clear\(|\{(?:[\s;]|return\b|\w+\.Clear\(\s*\))*\})/;
const UNSEEN_NAME = /NonDrawing|NoDraw|^Empty|^Invisible|^Touchable|Raycast/;
const TYPE_ARGUMENTS = /<[^<>]*>/g;

/** Reads every part of the class or interface `name` in a file. */
export function readClass(code: string, name: string): ClassSource {
  const bare = code.replace(NOT_CODE, " ");
  const bases = [...bare.matchAll(DECLARATION)].flatMap(([, declared, heading]) => {
    if (declared !== name) return [];
    let list = heading.split(/\bwhere\b/)[0];
    while (list !== (list = list.replace(TYPE_ARGUMENTS, "")));
    return list.split(/[,:]/).flatMap((base) => /([\p{L}\p{N}_]+)\s*$/u.exec(base)?.[1] ?? []);
  });
  return {
    bases,
    drawsNothing: EMPTY_MESH.test(bare),
    overrides: [...bare.matchAll(/\boverride\s+(?:\w+\s+)+(\w+)\s*[({=]/g)].map(([, member]) => member),
  };
}

/** Follows a script's bases. `classesNamed` gives the parts of a class of the project's, and none for any other. */
export function readScript(
  name: string,
  own: readonly ClassSource[],
  classesNamed: (name: string) => readonly ClassSource[],
): ScriptSource {
  const [inherits, overrides, seen] = [new Set<string>(), new Set<string>(), new Set([name])];
  const parts = [...own];
  for (const part of parts) {
    for (const member of part.overrides) overrides.add(member);
    for (const base of part.bases) {
      // A class that extends its own name extends Unity's, as in `class Text : UnityEngine.UI.Text`.
      if (base === name) inherits.add(base);
      if (seen.has(base)) continue;
      seen.add(base);
      const found = classesNamed(base);
      if (found.length === 0) inherits.add(base);
      parts.push(...found);
    }
  }
  const drawsNothing = own.length > 0 ? parts.some((part) => part.drawsNothing) : UNSEEN_NAME.test(name);
  return { name, inherits, overrides, drawsNothing };
}
