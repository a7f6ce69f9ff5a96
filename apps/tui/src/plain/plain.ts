import { createInterface } from "node:readline";
import {
  cannotOpen,
  menuCommand,
  startController,
  type Command,
  type Controller,
  type OutgoingFile,
  type Start,
  type View,
} from "@poker-dice/controller";
import { cannotSave, fileTrouble, readGameFile, writeGameFile } from "../host/files.js";
import { makeHost } from "../host/host.js";
import { showable } from "../text/glyphs.js";
import { pageText } from "../text/page-lines.js";
import { cardLines, helpLines, howToFollow, parseRequest } from "./requests.js";

/** Plays line by line, with no escape sequences, until `quit` or the end of input. */
export async function playPlain(start: Start): Promise<void> {
  const game = new PlainGame();
  await game.begin(start);
  const prompt = (): unknown => process.stdin.isTTY && process.stdout.write("> ");
  prompt();
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    await game.answer(line.trim());
    if (game.view.closed) break;
    prompt();
  }
  await game.send(menuCommand("quit"));
  // Otherwise a pipe that is still open would keep the process alive.
  process.stdin.destroy();
}

function say(...lines: (string | undefined)[]): void {
  for (const line of lines) if (line) process.stdout.write(`${showable(line)}\n`);
}

class PlainGame {
  view!: View;
  #controller!: Controller;
  /** The game that the controller last handed over for saving. */
  #outgoing?: OutgoingFile;
  /** The file that a `yes` would overwrite. */
  #existing?: string;
  #said: { seed?: string; notice?: string } = {};

  async begin(start: Start): Promise<void> {
    const host = makeHost({
      askToOpen: () => say("Type open and a file name."),
      askToSave: (file) => (this.#outgoing = file),
    });
    this.#controller = await startController(host, start);
    this.#controller.subscribe((view) => (this.view = view));
    say("Poker Dice. Type help for the commands.");
    await this.#report();
  }

  async answer(line: string): Promise<void> {
    const existing = this.#existing;
    this.#existing = undefined;
    if (existing !== undefined) {
      if (/^y(es)?$/i.test(line)) return this.#save(existing, true);
      say("Not saved.");
      if (/^no?$/i.test(line)) return;
    }
    if (line === "") return;
    const request = parseRequest(line, this.view);
    switch (request.kind) {
      case "command":
        return this.send(request.command);
      case "card":
        return say(...cardLines(this.view));
      case "help":
        return say(...helpLines(this.view));
      case "unclear":
        return say(request.message);
      case "save":
        return this.#save(request.path, false);
      case "open":
        return readGameFile(request.path).then(
          (file) => this.send({ type: "load", file }),
          (error: unknown) => say(cannotOpen(request.path, fileTrouble(error))),
        );
    }
  }

  async send(command: Command): Promise<void> {
    await this.#controller.send(command);
    await this.#report();
  }

  async #report(): Promise<void> {
    const { seed, seedLabel, notice = "", announcement, hint, page, result } = this.view;
    // A notice stays on a screen, and may be joined by another. Here each is said once.
    say(
      notice.replace(this.#said.notice ?? "", "").trim(),
      seed !== this.#said.seed ? `Seed: ${seedLabel}` : undefined,
      announcement,
      hint && announcement.includes(hint.title) ? howToFollow(this.view) : undefined,
    );
    this.#said = { seed, notice };
    if (result && announcement.includes(result.summary)) say(...cardLines(this.view).slice(1));
    if (!page) return;
    process.stdout.write(`${pageText(page, { charts: false })}\n`);
    await this.#controller.send({ type: "close" });
  }

  async #save(path: string, overwrite: boolean): Promise<void> {
    await this.#controller.send(menuCommand("save"));
    try {
      if (!writeGameFile(path, this.#outgoing!.text, overwrite)) {
        this.#existing = path;
        return say(`${path} already exists. Type yes to overwrite it.`);
      }
    } catch (error) {
      return say(cannotSave(path, error));
    }
    await this.send({ type: "saved", name: path });
  }
}
