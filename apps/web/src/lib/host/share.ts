import type { Command, ShareWay } from "@poker-dice/controller";
import { copyText } from "./clipboard";

export function shareWays(): ShareWay[] {
  return "share" in navigator ? ["copy", "send"] : ["copy"];
}

/** Hands text to the clipboard or the share sheet. Resolves to what there is to tell of that. */
export async function share(text: string, way: ShareWay): Promise<Command | undefined> {
  try {
    if (way === "send") return void (await navigator.share({ text }));
    await copyText(text);
    return { type: "tell", text: "Your result is copied. Paste it to a friend." };
  } catch {
    // A sheet that the player has closed cannot be told from a device with nowhere to send it.
    return way === "send"
      ? { type: "tell", text: "Nothing was sent. You can copy the text instead." }
      : {
          type: "tell",
          text: `The browser would not copy it. Select this, and copy it: ${text.replaceAll("\n", " ")}`,
          refused: true,
        };
  }
}
