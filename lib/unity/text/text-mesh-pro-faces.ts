// How TextMeshPro finds a character among a font asset, its weights, its source file and its fallbacks.

import type { TextLength } from "../../index.js";
import { NO_SETTINGS, type Assets } from "../project/assets.js";
import type { FontAsset } from "./font-asset.js";
import { builtInFont, type FontFile } from "./font-file.js";
import { ESTIMATED_FACE } from "./label.js";
import { PICTURE, scaled, type Style } from "./markup.js";
import { INVISIBLE, type Face, type FaceFinder } from "./spans.js";

/** 1 is the package up to 1.4 and 2.0; 2 is 1.5, 2.1 and 3.0; 3 is 2.2, 3.2 and Unity 6. */
export type Generation = 1 | 2 | 3;

export interface FaceOptions {
  readonly generation: Generation;
  readonly weight: number;
  readonly kerns: boolean;
  readonly characterSpacing: number;
  readonly wordSpacing: number;
}

const [REGULAR, BOLD] = [400, 700];
const DEFAULT_ASSET = "8f586378b4e144a9851e7b34d9b748ee";

/** For the asset that TextMeshPro starts with, which many projects leave out of their repository. */
export function standInFor(guid: string): FontAsset | undefined {
  if (guid !== DEFAULT_ASSET) return undefined;
  const { family, ascent, descent, lineHeight } = builtInFont()[0];
  return {
    ...{ family, ascent, descent, lineHeight, point: 1 / 86, pointSize: 86, tabStop: 2.78 },
    ...{ subscriptSize: 0.5, superscriptSize: 0.5, boldSpacing: 7, normalSpacing: 0 },
    ...{ glyphs: new Map(), pairs: new Map(), source: guid, isDynamic: true, advanceStep: 1 / 64 },
    ...{ weights: [], fallbacks: [] },
  };
}

/** A spacing as the inspector shows it: in hundredths of the font size or, in generation 1, in the asset's points. */
export const spacingIn = (asset: FontAsset, generation: Generation, amount: number, em: TextLength): TextLength =>
  generation === 1 ? scaled(em, amount * asset.point) : [amount / 100, 0];

export class TextMeshProFaces {
  /** The first character that no font has. */
  missing: string | undefined;
  /** Whether a font that might have had it could not be read. */
  private hasGap: boolean = false;
  private readonly faces: Map<FontAsset, [plain?: Face, thickened?: Face]> = new Map();
  private readonly substitutes: Map<Face, Face> = new Map();

  constructor(
    private readonly main: FontAsset,
    private readonly options: FaceOptions,
    private readonly assets: Assets,
  ) {}

  readonly find: FaceFinder = (character, style) =>
    this.search(character, style) ??
    (INVISIBLE.test(character) ? this.faceOf(this.main, style.bold) : this.substitute(character, style));

  private search(character: string, style: Style): Face | undefined {
    const seen = new Set<FontAsset>();
    const weight = style.bold ? BOLD : this.options.weight;
    const has = (face: Face | undefined): Face | undefined =>
      face?.advanceOf(character) === undefined ? undefined : face;
    const within = (asset: FontAsset | undefined): Face | undefined => {
      if (!asset || seen.has(asset)) return undefined;
      seen.add(asset);
      const entry = weight !== REGULAR || style.italic ? asset.weights[weight / 100] : undefined;
      const styled = this.assetOf(entry?.[Number(style.italic)]);
      const own = has(styled && this.faceOf(styled, false)) ?? has(this.faceOf(asset, style.bold));
      return own ?? (INVISIBLE.test(character) ? undefined : among(asset.fallbacks));
    };
    const among = (guids: readonly string[]): Face | undefined =>
      guids.reduce<Face | undefined>((found, guid) => found ?? within(this.assetOf(guid)), undefined);
    return within(this.main) ?? (INVISIBLE.test(character) ? undefined : among(this.assets.textSettings().fallbacks));
  }

  /** Unity draws a box for a character that no font has. Unless all were read, one of them may have it after all. */
  private substitute(character: string, style: Style): Face {
    const settings = this.assets.textSettings();
    this.hasGap ||= settings === NO_SETTINGS;
    const shown = [settings.missingCharacter || PICTURE, " "];
    const stand = shown.find((each) => this.search(each, style));
    const face = (stand && this.search(stand, style)) || this.faceOf(this.main, style.bold);
    // Sprite assets, which are not read, supply emoji.
    if (this.hasGap || !stand || /\p{Extended_Pictographic}/u.test(character)) this.missing ??= character;
    if (!this.substitutes.has(face)) {
      const advanceOf = this.missing ? ESTIMATED_FACE.advanceOf : () => face.advanceOf(stand!);
      this.substitutes.set(face, { ...face, advanceOf, kerningOf: undefined });
    }
    return this.substitutes.get(face)!;
  }

  private assetOf(guid: string | undefined): FontAsset | undefined {
    if (!guid) return undefined;
    const asset = this.assets.fontAsset(guid);
    this.hasGap ||= !asset;
    return asset;
  }

  private sourceOf({ isDynamic, source }: FontAsset): FontFile | undefined {
    if (!isDynamic) return undefined;
    const file = source === DEFAULT_ASSET ? builtInFont()[0] : this.assets.font(source)?.file;
    this.hasGap ||= !file;
    return file;
  }

  /** A face is thickened when it stands in for a bold one. */
  private faceOf(asset: FontAsset, isThickened: boolean): Face {
    const pair = this.faces.get(asset) ?? [];
    this.faces.set(asset, pair);
    return (pair[Number(isThickened)] ??= this.makeFace(asset, isThickened ? asset.boldSpacing : 0));
  }

  private makeFace(asset: FontAsset, boldSpacing: number): Face {
    const { generation, kerns, characterSpacing, wordSpacing } = this.options;
    const { ascent, descent, lineHeight, tabStop, subscriptSize, superscriptSize, glyphs, advanceStep } = asset;
    const widening = generation === 1 ? 1 + boldSpacing / 100 : 1;
    const spacing = characterSpacing + asset.normalSpacing + (generation === 1 ? 0 : boldSpacing);
    const glyphOf = (character: string): ReturnType<typeof glyphs.get> => glyphs.get(character.codePointAt(0)!);
    const fromSource = (character: string): number | undefined => {
      const ems = INVISIBLE.test(character) ? undefined : this.sourceOf(asset)?.advanceOf(character);
      return ems && Math.round((ems * asset.pointSize) / advanceStep) * advanceStep * asset.point;
    };
    const kerningOf = (left: string, right: string): readonly [number, number] => {
      const [first, second] = [glyphOf(left), glyphOf(right)];
      if (first && second) return asset.pairs.get(`${first.index} ${second.index}`) ?? [0, 0];
      const ems = generation === 3 && !INVISIBLE.test(left + right) ? this.sourceOf(asset)?.kerningOf(left, right) : 0;
      return [(ems ?? 0) * asset.pointSize * asset.point, 0];
    };
    return {
      ...{ ascent, descent, lineHeight, tabStop, subscriptSize, superscriptSize },
      advanceOf(character) {
        const advance = glyphOf(character)?.advance ?? fromSource(character);
        return advance && advance * widening;
      },
      kerningOf: kerns ? kerningOf : undefined,
      spacingOf: (em) => ({
        spacing: spacingIn(asset, generation, spacing, em),
        wordSpacing: spacingIn(asset, generation, wordSpacing, em),
      }),
    };
  }
}
