import { FILE_REQUESTS } from "../files/open.js";
import type { Command } from "../model/command.js";
import type { Host } from "../model/host.js";

/**
 * WebKit opens the clipboard, the share sheet and the file picker only while it is handling the
 * player's press. So these cannot be effects, which wait their turn and then for storage.
 */
export function actDuringGesture(command: Command, host: Host): void {
  if (command.type === "share-text") host.askToShare(command.text, command.way);
  if (command.type === "ask-file") host.askToOpen(FILE_REQUESTS[command.to]);
}
