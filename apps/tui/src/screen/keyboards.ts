/** A terminal sends characters and not places, so these are other layouts' keys, with ours at each place. */
const LAYOUTS = [
  // Russian and Ukrainian
  ["йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm"],
  // Arabic and Persian, with their digits and question mark
  ["ضصثقفغعهخحشسيیبلاتنمئءؤرىة", "qwertyuiopasddfghjklzxcvnm"],
  ["١٢٣٤٥۱۲۳۴۵؟", "1234512345?"],
  // AZERTY's digit row, unshifted
  ["&é\"'(", "12345"],
] as const;

/** The key that is at the same place on a US keyboard, if this one means nothing to us. */
export function keyInPlace(key: string): string {
  const char = key.toLowerCase();
  const found = LAYOUTS.find(([theirs]) => char.length === 1 && theirs.includes(char));
  return found ? found[1][found[0].indexOf(char)]! : key;
}
