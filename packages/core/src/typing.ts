/** Characters that phones and word processors slip into text, unseen. */
export const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** A list's bullet, a quoted mail's `>` or a table's left edge. */
const BULLET = /^[\s•◦▪●‣·*+>|\p{Pd}]+/u;

/** A line with one spelling for each digit, sign and space, and no bullet. */
export function tidy(line: string): string {
  return line
    .replace(/[^ -~\t]/gu, plainly)
    .replace(/\s{3,}/g, "  ")
    .replace(BULLET, "")
    .trimEnd();
}

function plainly(char: string): string {
  const code = char.codePointAt(0)!;
  if (/[⚀-⚅]/.test(char)) return String(code - 0x267f);
  // Arabic and Persian digits, then the full-width forms of East Asian keyboards.
  if (/[\u0660-\u0669\u06f0-\u06f9]/.test(char)) return String(code & 15);
  if (/[！-～]/.test(char)) return String.fromCharCode(code - 0xfee0);
  if (/[،、]/.test(char)) return ",";
  if (/[\p{Pd}−]/u.test(char)) return "-";
  if (/[→⇒➡]/.test(char)) return ">";
  if (/[\p{Cf}\p{Me}\p{VS}]/u.test(char)) return "";
  return /\s/.test(char) ? " " : char;
}

/** What stands before any `#`. */
export function withoutComment(line: string): string {
  return line.split("#", 1)[0]!.trim();
}
