/** A 64-bit digest. Stored games are named and checked with it, so it must never change. */
export function fingerprint(text: string): string {
  let [high, low] = [17, 23];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high + low, 0x9e3779b1);
    low ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
