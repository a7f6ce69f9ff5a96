import type { Command } from "@poker-dice/controller";

/** Hands text to the share sheet, or else the clipboard, or else has it shown. */
export async function share(
  text: string,
  show: Command,
  send: (command: Command) => void,
): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    // The player has closed the sheet.
    if ((error as Error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    send({ type: "tell", text: "Your result is copied. Paste it to a friend." });
  } catch {
    send(show);
  }
}
