import { cannotOpen, type OutgoingFile, type Page, type View } from "@poker-dice/controller";
import { completePath } from "../host/complete-path.js";
import { cannotSave, fileTrouble, readGameFile, writeGameFile } from "../host/files.js";
import type { Send } from "./layer.js";
import { PromptLayer } from "./prompt-layer.js";

/** Puts a prompt on the screen, or takes it away. */
type Show = (prompt?: PromptLayer) => void;

const WHERE =
  "Paths start from the current folder, or from ~ for your home folder. Tab lists and completes names.";
const NO_NAME = "Type a file name.";

export function openPrompt(send: Send, show: Show): PromptLayer {
  return new PromptLayer({
    title: "Open",
    text: WHERE,
    field: { label: "File", complete: completePath },
    submitLabel: "Open",
    cancel: () => show(),
    async submit(path) {
      if (path === "") return NO_NAME;
      const file = await readGameFile(path).catch((error: unknown) =>
        cannotOpen(path, fileTrouble(error)),
      );
      if (typeof file === "string") return file;
      show();
      await send({ type: "load", file });
      return undefined;
    },
  });
}

export function savePrompt({ name, text }: OutgoingFile, send: Send, show: Show): PromptLayer {
  async function save(path: string, overwrite: boolean): Promise<string | undefined> {
    if (path === "") return NO_NAME;
    try {
      if (!writeGameFile(path, text, overwrite)) return void show(confirm(path));
    } catch (error) {
      return cannotSave(path, error);
    }
    show();
    await send({ type: "saved", name: path });
    return undefined;
  }
  const confirm = (path: string): PromptLayer =>
    new PromptLayer({
      title: "Overwrite?",
      text: `That file already exists: ${path}`,
      submitLabel: "Overwrite",
      cancel: () => show(ask),
      submit: () => save(path, true),
    });
  const ask = new PromptLayer({
    title: "Save As",
    text: WHERE,
    field: { label: "File", suggestion: name, complete: completePath },
    submitLabel: "Save",
    cancel: () => show(),
    submit: (path) => save(path, false),
  });
  return ask;
}

/** A page that asks for a line of text. It closes when the controller takes the answer. */
export function fieldPrompt(
  { title, blocks }: Page,
  field: NonNullable<Page["field"]>,
  send: Send,
  latest: () => View,
): PromptLayer {
  return new PromptLayer({
    title,
    text: blocks.map((block) => (block.kind === "text" ? block.text : "")).join(" "),
    field,
    submitLabel: field.submit,
    cancel: () => send({ type: "back" }),
    async submit(text) {
      await send({ type: field.type, text });
      return latest().news;
    },
  });
}
