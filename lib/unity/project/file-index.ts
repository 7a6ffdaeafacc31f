import { guidOf } from "./guid-of.js";

/** A project's files, from a disk, a commit or anywhere else. Paths are from its root, with `/` between folders. */
export interface ProjectFiles {
  /** Every file, `.meta` files included. Read once, when a guid is first looked up. */
  readonly paths: Iterable<string>;
  /** A file's bytes, or undefined when it is absent. */
  read(path: string): Uint8Array | undefined;
}

const KINDS = {
  prefab: /\.prefab$/i,
  texture: /\.(?:png|jpe?g|gif|psd|psb|tga|tiff?|bmp|exr|hdr)$/i,
  font: /\.(?:ttf|otf|ttc|dfont|fontsettings)$/i,
  asset: /\.asset$/i,
  script: /\.cs$/i,
} as const;

export type FileKind = keyof typeof KINDS;
export const FILE_KINDS = Object.keys(KINDS) as FileKind[];

const META = ".meta";
/** Unity's own packages, whose classes are known by name. */
const UNITY_PACKAGE = /(?:^|\/)com\.unity\.(?:ugui|textmeshpro)[@/]/;

export const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
export const fileNameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
/** `Shop.Layout.cs` holds a part of `Shop`. */
export const classNameOf = (path: string): string => fileNameOf(path).split(".")[0];

/** Finds files by guid. It reads the `.meta` files of one kind only until it has the answer, and each only once. */
export class FileIndex {
  private readonly found: Map<string, string> = new Map();
  private readonly unread: Map<FileKind, Iterator<string>> = new Map();
  private listed: readonly string[] | undefined;
  private scripts: Map<string, string[]> | undefined;

  constructor(private readonly files: ProjectFiles) {}

  get paths(): readonly string[] {
    return (this.listed ??= [...this.files.paths]);
  }

  text(path: string): string | undefined {
    const bytes = this.files.read(path);
    return bytes && decode(bytes);
  }

  pathOf(kind: FileKind, guid: string): string | undefined {
    if (guid === "") return undefined;
    if (!this.unread.has(kind)) this.unread.set(kind, this.paths.values());
    const unread = this.unread.get(kind)!;
    const key = `${kind} ${guid}`;
    while (!this.found.has(key)) {
      const { done, value: meta } = unread.next();
      if (done) break;
      const path = meta.slice(0, -META.length);
      if (!meta.endsWith(META) || !KINDS[kind].test(path)) continue;
      const its = `${kind} ${guidOf(this.text(meta) ?? "")}`;
      if (!this.found.has(its)) this.found.set(its, path);
    }
    return this.found.get(key);
  }

  /** The project's files that are named after a class. */
  scriptsNamed(name: string): readonly string[] {
    if (!this.scripts) {
      this.scripts = new Map();
      for (const path of this.paths.filter((each) => KINDS.script.test(each) && !UNITY_PACKAGE.test(each))) {
        this.scripts.set(classNameOf(path), [...(this.scripts.get(classNameOf(path)) ?? []), path]);
      }
    }
    return this.scripts.get(name) ?? [];
  }
}
