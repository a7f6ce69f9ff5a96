// Every platform has it, but its type comes only with Node's or the DOM's.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/**
 * A file's text: UTF-16 if it looks so, else UTF-8, else Windows' Latin-1. That last is `guessed`,
 * since any bytes at all can be read as it.
 */
export function decodeText(bytes: Uint8Array): { text: string; guessed: boolean } {
  const [first, second, third] = bytes;
  let encoding = "utf-8";
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) encoding = "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) encoding = "utf-16be";
  const fatal = encoding === "utf-8" && !(first === 0xef && second === 0xbb && third === 0xbf);
  try {
    return { text: new TextDecoder(encoding, { fatal }).decode(bytes), guessed: false };
  } catch {
    // Without `stream`, Node 20 reads Windows' dashes, quotes and bullets as control characters.
    return { text: new TextDecoder("windows-1252").decode(bytes, { stream: true }), guessed: true };
  }
}
