import { toJSON } from "rect-signals";
import { nameOf } from "./drivers.js";
import { root, selected } from "./editor.js";
import { MAX_MEGABYTES, openScene } from "./files.js";
import { showError, tell } from "./notice.js";
import { toCode } from "./to-code.js";

// A link holds the whole scene, gzipped, after its `#`. That part is never sent to a server.

const MARK = "#scene=";
/** Browsers cut off or refuse an address not much longer. */
const MAX_LINK_LENGTH = 1_000_000;

async function linkToScene(): Promise<string> {
  const zipped = new Blob([JSON.stringify(toJSON(root.value))]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(zipped).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const link = new URL(MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""), location.href).href;
  if (link.length > MAX_LINK_LENGTH) throw new Error("This scene is too large for a link. Save it, and send the file.");
  return link;
}

function unpack(packed: string): Promise<unknown> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let length = 0;
  const bounded = new TransformStream<Uint8Array>({
    transform(chunk, output): void {
      if ((length += chunk.length) > MAX_MEGABYTES * 1e6) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded),
  ).json();
}

/** Opens the scene in the page's address, if there is one, and takes it out so that a reload keeps later edits. */
export async function openLink(): Promise<void> {
  if (!location.hash.startsWith(MARK)) return;
  const packed = location.hash.slice(MARK.length);
  history.replaceState(null, "", location.pathname + location.search);
  try {
    openScene({ label: "the link", scene: await unpack(packed), warnings: [] });
  } catch {
    showError("Could not open the link", `It was cut short or damaged, or holds more than ${MAX_MEGABYTES} MB.`);
  }
}

/** Shows the text too, since a page may be refused the clipboard. */
async function copy(what: string, make: () => string | Promise<string>): Promise<void> {
  try {
    const text = await make();
    tell(`Select and copy ${what}`, text);
    await navigator.clipboard?.writeText(text).then(
      () => tell(`Copied ${what}`, text),
      () => {},
    );
  } catch (error) {
    showError(`Could not copy ${what}`, error);
  }
}

export const copyLink = (): Promise<void> => copy("a link to this scene", linkToScene);
export const copyAsCode = (): Promise<void> => copy(`${nameOf(selected.value)} as code`, () => toCode(selected.value));
