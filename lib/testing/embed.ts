// Turns a project's files into `data:` URLs, which a picture can hold.

import { imageDimensionsFromData } from "image-dimensions";
import type { SpriteLook } from "./look.js";

export type Texture = Omit<SpriteLook, "region">;

/** A larger font, such as one for Chinese, would outweigh the picture. The viewer's own draws in its place. */
const MAX_FONT_BYTES = 1 << 20;
const MAX_IMAGE_BYTES = 1 << 25;
const MAX_PSD_PIXELS = 4096 * 4096;
const BROWSER_TYPES = ["png", "jpeg", "gif", "webp"];
const PSD_HEADER = 26;
const CHUNK = 8192;

function dataUrl(type: string, bytes: Uint8Array): string {
  let binary = "";
  for (let i = 0; i < bytes.length; i += CHUNK) binary += String.fromCharCode(...bytes.subarray(i, i + CHUNK));
  return `data:${type};base64,${btoa(binary)}`;
}

export function fontUrlOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && bytes.length <= MAX_FONT_BYTES ? dataUrl("font/sfnt", bytes) : undefined;
}

/** A PSD's merged picture if it is not compressed, of which the library would give the red channel four times. */
function rawPixelsOf(bytes: Uint8Array, pixels: number, channels: number): Uint8ClampedArray | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = PSD_HEADER;
  for (let section = 0; section < 3; section++) at += 4 + view.getUint32(at);
  if (view.getUint16(4) !== 1 || view.getUint16(at) !== 0 || channels < 3) return undefined;
  return new Uint8ClampedArray(4 * pixels).map((_, i) =>
    i % 4 < channels ? view.getUint8(at + 2 + (i % 4) * pixels + (i >> 2)) : 255,
  );
}

async function pngFromPsd(bytes: Uint8Array): Promise<Uint8Array> {
  const [{ default: Psd }, { encode }] = await Promise.all([import("@webtoon/psd"), import("fast-png")]);
  const psd = Psd.parse(new Uint8Array(bytes).buffer);
  const { width, height } = psd;
  if (width * height > MAX_PSD_PIXELS) throw new Error("it has more than 4096 by 4096 pixels");
  const data = rawPixelsOf(bytes, width * height, psd.channelCount) ?? (await psd.composite());
  // Photoshop saves the merged picture blended with white.
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3] / 255;
    for (let channel = i; channel < i + 3 && alpha > 0; channel++) data[channel] = 255 - (255 - data[channel]) / alpha;
  }
  return encode({ width, height, data });
}

/** Rejects with the reason, for an image that cannot be drawn. */
export async function textureOf(file: Uint8Array | undefined): Promise<Texture> {
  if (file === undefined) throw new Error("it is missing.");
  if (file.length > MAX_IMAGE_BYTES) throw new Error("it is larger than 32 MB.");
  const damaged = (cause: Error): never => {
    throw new Error(`its PSD cannot be read (${cause.message || cause.constructor.name}).`, { cause });
  };
  const bytes = String.fromCharCode(...file.subarray(0, 4)) === "8BPS" ? await pngFromPsd(file).catch(damaged) : file;
  const found = imageDimensionsFromData(bytes);
  if (!found || !BROWSER_TYPES.includes(found.type)) throw new Error("it is not a PNG, JPEG, GIF, WebP or PSD.");
  return { url: dataUrl(`image/${found.type}`, bytes), textureSize: { x: found.width, y: found.height } };
}
