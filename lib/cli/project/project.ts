import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { UnityProject } from "../../unity/index.js";
import { guidOf } from "../../unity/project/guid-of.js";
import type { Config } from "./config.js";
import { readBytes } from "./read-text.js";
import { walkFiles } from "./walk-files.js";

/** A project's files, as they are on the disk or were in a commit. Paths are from its root, with `/` between folders. */
export interface Files {
  list(): string[];
  /** Throws for a file that cannot be read. */
  read(path: string): Uint8Array;
}

export const pathFrom = (folder: string, file: string): string => relative(folder, file).replaceAll(sep, "/");

function filesOnDisk(root: string): Files {
  const packages = join(root, "Library", "PackageCache");
  return {
    list: () => [...(existsSync(packages) ? walkFiles(root, packages) : walkFiles(root))].map((f) => pathFrom(root, f)),
    read: (path) => readBytes(join(root, path)),
  };
}

/** A folder of files that refer to one another, and their settings. */
export class Project {
  private listed: readonly string[] | undefined;
  private opened: Promise<UnityProject> | undefined;
  private readonly guids: Map<string, string | undefined> = new Map();

  constructor(
    readonly root: string,
    readonly config: Config,
    readonly files: Files = filesOnDisk(root),
  ) {}

  get paths(): readonly string[] {
    return (this.listed ??= this.files.list());
  }

  /** Undefined for a file that is absent or cannot be read. */
  readonly read = (path: string): Uint8Array | undefined => {
    try {
      return this.files.read(path);
    } catch {
      return undefined;
    }
  };

  /** For a quick look at a file that may be absent or binary. */
  peek(path: string): string {
    return new TextDecoder().decode(this.read(path));
  }

  guidOf(path: string): string | undefined {
    if (!this.guids.has(path)) this.guids.set(path, guidOf(this.peek(`${path}.meta`)));
    return this.guids.get(path);
  }

  /** A path in the project, as the user would type it. */
  fileAt(path: string): string {
    return join(this.root, path);
  }

  /** Loaded on demand, so that scene JSON does not wait for a YAML parser. */
  unity(): Promise<UnityProject> {
    const paths = { [Symbol.iterator]: (): Iterator<string> => this.paths.values() };
    return (this.opened ??= import("../../unity/index.js").then((m) => m.openUnityProject({ paths, read: this.read })));
  }
}
