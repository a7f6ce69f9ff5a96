import {
  cannotOpen,
  causeOf,
  type Command,
  type FileRequest,
  type OutgoingFile,
} from "@poker-dice/controller";

/** Shows the file picker, and sends what came of it. */
export function pickFile({ type, maxBytes }: FileRequest, send: (command: Command) => void): void {
  // iOS may never report a choice made in an input that is outside the document.
  document.querySelector("body > input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    const { name, size } = file;
    try {
      // Of a file that is too large, the start is enough to tell what it is.
      const bytes = new Uint8Array(
        await file.slice(0, size > maxBytes ? 1024 : size).arrayBuffer(),
      );
      send({ type, file: { name, bytes, size } });
    } catch (error) {
      send({ type: "tell", text: cannotOpen(name, causeOf(error)), refused: true });
    }
  };
  document.body.appendChild(input).click();
}

export function download({ name, text }: OutgoingFile): void {
  // Phones add ".txt" to a file that is declared as text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
