import {
  cannotOpen,
  causeOf,
  type Command,
  type FileRequest,
  type OutgoingFile,
} from "@poker-dice/controller";

/** One input for every Open: a browser may drop one that nothing refers to while its picker is up. */
let picker: HTMLInputElement | undefined;

/** Shows the file picker, and sends what came of it. */
export function pickFile({ type, maxBytes }: FileRequest, send: (command: Command) => void): void {
  const input = (picker ??= Object.assign(document.createElement("input"), { type: "file" }));
  // Otherwise choosing the same file again would be no change.
  input.value = "";
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
      send({ type, file: { name: file.name, bytes } });
    } catch (error) {
      send({ type: "tell", text: cannotOpen(file.name, causeOf(error)), refused: true });
    }
  };
  input.click();
}

export function download({ name, text }: OutgoingFile): void {
  // Phones add ".txt" to a file that is declared as text.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
