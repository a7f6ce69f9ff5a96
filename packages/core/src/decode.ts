/**
 * A file's text: UTF-16 if it looks so, else UTF-8, else Latin-1, which old Windows editors write.
 * `TextDecoder` is not part of the language, and this package needs nothing that is not.
 */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return decodeUtf16(bytes, true);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return decodeUtf16(bytes, false);

  const latin1 = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  try {
    return decodeURIComponent(
      latin1.replace(/[%\x80-\xff]/g, (char) => `%${char.charCodeAt(0).toString(16)}`),
    );
  } catch {
    return latin1;
  }
}

function decodeUtf16(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 1 }, (_, index) =>
    String.fromCharCode(view.getUint16(index * 2, littleEndian)),
  ).join("");
}
