export interface DesignValue {
  written: string;
  /** Equal for the same value in another notation. */
  key: string;
}

const COLOUR = /(?<![&\w])#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?![\w-])|\b(?:rgb|hsl|oklch)a?\([\d\s.,/%deg]+\)/gi;
const LENGTH = /(?<![\w.#])(\d*\.?\d+)(px|rem|em)\b/g;
const PIXELS_IN_REM = 16;

export function coloursIn(text: string): DesignValue[] {
  return Array.from(text.matchAll(COLOUR), ([written]) => ({ written, key: colourKey(written.toLowerCase()) }));
}

/** Opacity is left out: a token's colour may be used at any. */
function colourKey(colour: string): string {
  if (colour.startsWith('#')) return (colour.length <= 5 ? colour.replace(/\w/g, '$&$&') : colour).slice(0, 7);
  const channels = colour.match(/[\d.]+%?/g)?.slice(0, 3) ?? [];
  if (!colour.startsWith('rgb') || channels.some((channel) => !/^\d+$/.test(channel))) {
    return `${colour.slice(0, 3)} ${channels.map(Number.parseFloat)}`;
  }
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}

export function lengthsIn(text: string): DesignValue[] {
  return Array.from(text.matchAll(LENGTH), ([written, amount, unit]) => ({
    written,
    key: unit === 'em' ? `${Number(amount)}em` : `${Number(amount) * (unit === 'rem' ? PIXELS_IN_REM : 1)}px`,
  }));
}

/** In token files and style objects, a bare number means pixels. */
export function withPixelUnits(text: string): string {
  return text.replace(/(?<=[:,[]\s{0,40}-?)(\d*\.?\d+)(?=\s*([,}\]]|$))/gm, '$1px');
}
