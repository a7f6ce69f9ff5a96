import { createInterface } from "node:readline";
import {
  startController,
  type Action,
  type Command,
  type Controller,
  type FileRequest,
  type OutgoingFile,
  type Start,
  type View,
} from "@poker-dice/controller";
import { makeHost } from "../host/host.js";
import { showable } from "../text/glyphs.js";
import { spokenPage } from "../text/page-lines.js";
import { openFile, saveFile, type Outcome } from "../transfer.js";
import { cardLines, howToFollow, parseRequest } from "./requests.js";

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
  // Otherwise a pipe that is still open would keep the process alive.
  process.stdin.destroy();
}

function say(...lines: (string | false | undefined)[]): void {
  for (const line of lines) if (line) process.stdout.write(`${showable(line)}\n`);
}

class PlainGame {
  view!: View;
  #controller!: Controller;
  /** The file that the controller last asked for, or handed over. */
  #file?: FileRequest | OutgoingFile;
  #overwrite: Outcome["overwrite"];
  /** What the numbers on the open page stand for. */
  #choices: readonly Action[] = [];
  /** Everything that has happened since the last report. */
  #happened = new Set<View["happened"][number]>();
  #said: { seed?: string; notice?: string } = {};

  async begin(start: Start): Promise<void> {
    const keep = (file: FileRequest | OutgoingFile): void => void (this.#file = file);
    this.#controller = await startController(makeHost({ askToOpen: keep, askToSave: keep }), start);
    this.#controller.subscribe((view) => {
      this.view = view;
      for (const type of view.happened) this.#happened.add(type);
    });
    say("Poker Dice. Type help for the commands.");
    await this.#report();
  }

  async answer(line: string): Promise<void> {
    const overwrite = this.#overwrite;
    this.#overwrite = undefined;
    if (overwrite) {
      if (/^y(es)?$/i.test(line)) return this.#follow(overwrite.agree());
      say("Not saved.");
      if (/^no?$/i.test(line)) return;
    }
    if (line === "") return;
    const { command, onPage, path, reply = [] } = parseRequest(line, this.view, this.#choices);
    if (!command) return say(...reply);
    if (this.view.page && !onPage) await this.#controller.send({ type: "close" });
    await this.#send(command, path);
  }

  async #send(command: Command, path?: string): Promise<void> {
    await this.#controller.send(command);
    const file = this.#file;
    this.#file = undefined;
    if (!file) return this.#report();
    await this.#follow(
      "text" in file ? saveFile(file, path ?? file.name) : await openFile(file, path!),
    );
  }

  async #follow({ command, trouble, overwrite }: Outcome): Promise<void> {
    this.#overwrite = overwrite;
    say(trouble, overwrite && `${overwrite.question} Type yes to overwrite it.`);
    if (command) await this.#send(command);
  }

  async #report(): Promise<void> {
    await this.#controller.settled();
    const { seed, name, notice = "", announcement, page } = this.view;
    // A notice stays on a screen, and may be joined by another. Here each is said once.
    say(
      notice.replace(this.#said.notice ?? "", "").trim(),
      seed !== this.#said.seed && `${name.kind}: ${name.label}`,
      announcement,
      this.#happened.has("hinted") && howToFollow(this.view),
      ...(this.#happened.has("ended") ? cardLines(this.view).slice(1) : []),
    );
    this.#said = { seed, notice };
    this.#happened.clear();
    const spoken = page && spokenPage(page);
    this.#choices = spoken?.choices ?? [];
    if (spoken) process.stdout.write(`${spoken.text}\n`);
  }
}
