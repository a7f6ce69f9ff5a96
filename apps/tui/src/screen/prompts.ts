import type { Command, FileRequest, OutgoingFile, Page, View } from "@poker-dice/controller";
import { completePath } from "../host/complete-path.js";
import { openFile, saveFile, type Outcome } from "../transfer.js";
import { Dialog } from "./dialog.js";

type Send = (command: Command) => Promise<void>;
/** Puts a prompt on the screen, or takes it away. */
type Show = (prompt?: Dialog) => void;

/** Asks for the name of a file to read, or to write. */
export function filePrompt(file: FileRequest | OutgoingFile, send: Send, show: Show): Dialog {
  async function follow({ command, trouble, overwrite }: Outcome): Promise<string | void> {
    if (!overwrite) return command ? send(command) : trouble;
    const submit = (): Promise<string | void> => follow(overwrite.agree());
    const question = { title: "Overwrite?", text: overwrite.question, submitLabel: "Overwrite" };
    show(new Dialog({ ...question, submit, cancel: () => show(ask) }));
  }
  const saving = "text" in file;
  const ask: Dialog = new Dialog({
    title: file.title,
    text: "Paths start from the current folder, or from ~ for your home folder. Tab lists and completes names.",
    field: { label: "File", suggestion: saving ? file.name : "", complete: completePath },
    submitLabel: saving ? "Save" : file.title,
    cancel: () => show(),
    submit: async (path) =>
      path
        ? follow(saving ? saveFile(file, path) : await openFile(file, path))
        : "Type a file name.",
  });
  return ask;
}

/** A page that asks for a line of text. It closes when the controller takes the answer. */
export function fieldPrompt(
  { title, blocks, field }: Page,
  send: Send,
  latest: () => View,
): Dialog | undefined {
  if (!field) return undefined;
  return new Dialog({
    title,
    text: blocks.map((block) => (block.kind === "text" ? block.text : "")).join(" "),
    field,
    submitLabel: field.submit,
    cancel: { type: "back" },
    submit: async (text) => (await send({ ...field.command, text }), latest().news),
  });
}
