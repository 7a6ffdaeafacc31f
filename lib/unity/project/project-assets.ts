import type { parse } from "opentype.js";
import { YAMLException } from "js-yaml";
import type { UnityDocument } from "../fields.js";
import { memoized } from "../memoized.js";
import { readDocuments } from "../read-documents.js";
import { readFontAsset } from "../text/font-asset.js";
import { fontFileOf } from "../text/font-file.js";
import { NO_SETTINGS, type Assets, type ImportedFont } from "./assets.js";
import { BoundedCache } from "./bounded-cache.js";
import { classNameOf, decode, FileIndex, fileNameOf, type FileKind, type ProjectFiles } from "./file-index.js";
import { readClass, readScript, type ClassSource } from "./read-script.js";
import { readFontSettings, readTextGeneration, readTextSettings } from "./read-settings.js";
import { readTexture } from "./read-texture.js";

/** Thrown when an import meets a font file before the library that reads them is loaded. */
export class FontParserNeeded extends Error {}

interface Loaded<T> {
  readonly value?: T;
  /** Finishes the sentence "It cannot be read: ...". */
  readonly damage?: string;
  /** About the bytes of memory that it keeps. */
  readonly weight?: number;
}

const CACHED_BYTES = 160 * 2 ** 20;
/** Parsed YAML was measured at this many bytes for each character. */
const PARSED_WEIGHT = 7;
/** A large font asset is mostly its atlas, which is not kept. */
const MOST_TEXT_WEIGHT = 16 * 2 ** 20;
const LEAST_WEIGHT = 1024;
const HAS_READABLE_HEADER = /\.(?:png|jpe?g|gif)$/i;
const IS_SINGLE_FONT = /\.[ot]tf$/i;
const LFS_POINTER = "version https://git-lfs";

function reasonOf(error: unknown): string {
  if (error instanceof YAMLException) return `it is not valid YAML (${error.reason})`;
  return error instanceof Error ? error.message : String(error);
}

/** Reads a project's files on demand, and keeps what was used last for the imports that follow. */
export class ProjectAssets {
  readonly index: FileIndex;
  parseFont: typeof parse | undefined;
  private readonly cache: BoundedCache<Loaded<unknown>> = new BoundedCache(CACHED_BYTES);
  private settingsPath: string | undefined;

  constructor(private readonly files: ProjectFiles) {
    this.index = new FileIndex(files);
  }

  /** The assets for one import of `file`, which hold on to all that it uses. */
  assetsFor(file: string, onDamage: (message: string) => void): Assets {
    const { index } = this;
    const load = <T>(path: string | undefined, read: (path: string) => Loaded<T>): T | undefined => {
      if (path === undefined) return undefined;
      const { value, damage } = this.load(path, read);
      if (damage !== undefined) onDamage(`${path} cannot be read: ${damage}.`);
      return value;
    };
    const loadText = <T>(path: string | undefined, read: (text: string) => T): T | undefined =>
      load(path, (found) => {
        const bytes = this.bytesOf(found);
        return bytes ? { value: read(decode(bytes)), weight: Math.min(bytes.length, MOST_TEXT_WEIGHT) } : {};
      });
    const byGuid = <T>(kind: FileKind, read: (path: string | undefined) => T): ((guid: string) => T) =>
      memoized((guid) => read(index.pathOf(kind, guid)));
    const classIn = (path: string): ClassSource[] =>
      loadText(path, (code) => [readClass(code, classNameOf(path))]) ?? [];
    const classesNamed = (name: string): ClassSource[] => index.scriptsNamed(name).flatMap(classIn);

    return {
      documentsOf: (text) => this.documentsOf(file, text, "The file"),
      prefab: (guid) => this.prefab(index.pathOf("prefab", guid)),
      texture: byGuid("texture", (path) => load(path, this.texture) ?? readTexture(undefined).sprites),
      font: byGuid("font", (path) => load(path, this.font)),
      pathOfFont: (guid) => index.pathOf("font", guid),
      fontAsset: byGuid("asset", (path) => loadText(path, readFontAsset)),
      textSettings: () => loadText(this.textSettingsPath(), readTextSettings) ?? NO_SETTINGS,
      textGeneration: () => loadText("Packages/manifest.json", readTextGeneration),
      isUnity6: () => loadText("ProjectSettings/ProjectVersion.txt", (text) => /Version: 6\d{3}\./.test(text)) ?? false,
      script: byGuid("script", (path) => {
        if (path === undefined) return undefined;
        const [name, folder] = [classNameOf(path), path.slice(0, -fileNameOf(path).length)];
        const parts = index.scriptsNamed(name).filter((each) => each.startsWith(`${folder}${name}.`));
        return readScript(name, parts.flatMap(classIn), classesNamed);
      }),
    };
  }

  private load<T>(path: string, read: (path: string) => Loaded<T>): Loaded<T> {
    let loaded = this.cache.get(path) as Loaded<T> | undefined;
    if (loaded) return loaded;
    try {
      loaded = read(path);
    } catch (error) {
      if (error instanceof FontParserNeeded) throw error;
      loaded = { damage: reasonOf(error) };
    }
    this.cache.set(path, loaded, (loaded.weight ?? 0) + LEAST_WEIGHT);
    return loaded;
  }

  private bytesOf(path: string): Uint8Array | undefined {
    const bytes = this.files.read(path);
    const isPointer = bytes && decode(bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER;
    if (isPointer) throw new Error('it is a Git LFS pointer. Run "git lfs pull"');
    return bytes;
  }

  private textSettingsPath(): string | undefined {
    this.settingsPath ??= this.index.paths.find((path) => fileNameOf(path) === "TMP Settings.asset") ?? "";
    return this.settingsPath || undefined;
  }

  /** A file is parsed once, whether it is imported or nested. Its text is compared, as the caller's may be newer. */
  private documentsOf(path: string, text: string, label: string): readonly UnityDocument[] {
    const key = `documents ${path}`;
    const cached = this.cache.get(key)?.value as { text: string; documents: UnityDocument[] } | undefined;
    if (cached?.text === text) return cached.documents;
    const documents = readDocuments(text, label);
    if (/\.prefab$/i.test(path)) this.cache.set(key, { value: { text, documents } }, text.length * PARSED_WEIGHT);
    return documents;
  }

  private prefab(file: string | undefined): ReturnType<Assets["prefab"]> {
    const text = file === undefined ? undefined : this.index.text(file);
    return text === undefined ? undefined : { file: file!, documents: this.documentsOf(file!, text, `Prefab ${file}`) };
  }

  private readonly texture = (path: string): Loaded<ReturnType<Assets["texture"]>> => {
    const meta = this.index.text(`${path}.meta`) ?? "";
    const image = HAS_READABLE_HEADER.test(path) ? this.bytesOf(path) : undefined;
    const { sprites, damage } = readTexture({ meta, image }, path);
    return { value: sprites, damage, weight: meta.length * PARSED_WEIGHT };
  };

  private readonly font = (path: string): Loaded<ImportedFont> => {
    const bytes = IS_SINGLE_FONT.test(path) ? this.bytesOf(path) : undefined;
    if (!bytes) return {};
    if (!this.parseFont) throw new FontParserNeeded();
    const settings = readFontSettings(this.index.text(`${path}.meta`) ?? "");
    try {
      const file = fontFileOf(this.parseFont(bytes, { lowMemory: true }), path);
      return { value: { ...settings, file }, weight: bytes.length * 2 };
    } catch (error) {
      return { damage: `it is not a whole TTF or OTF font (${reasonOf(error)})` };
    }
  };
}
