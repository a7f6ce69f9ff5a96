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
import { write } from "../host/standard-output.js";
import { guardShutdown } from "../shutdown.js";
import { showable } from "../text/glyphs.js";
import { spokenPage } from "../text/page-lines.js";
import { openFile, saveFile, type Outcome } from "../transfer.js";
import { readLines, TOO_LONG } from "./lines.js";
import { parseRequest, unquoted } from "./requests.js";
import { followUp } from "./speech.js";

/** Long work is told of no more often than this. */
const PROGRESS_MS = 2000;

/** Plays line by line, with no escape sequences, until `quit` or the end of input. */
export function playPlain(start: Start): Promise<void> {
  return new PlainGame().run(start);
}

function say(...lines: (string | false | undefined)[]): void {
  for (const line of lines) if (line) write(`${showable(line)}\n`);
}

class PlainGame {
  #controller!: Controller;
  #view!: View;
  /** A line is being answered, so whatever changes meanwhile will be in its report. */
  #busy = true;
  /** Everything that has happened since the last report. */
  #happened = new Set<View["happened"][number]>();
  #said: { name?: string; notice?: string; progressAt?: number } = {};
  /** The file that the controller has just asked for, or handed over. */
  #file?: FileRequest | OutgoingFile;
  /** Takes the next line, when that is the answer to a question of ours. */
  #asking?: (line: string) => Promise<void> | void;
  /** What the numbers on the open page stand for. */
  #choices: readonly Action[] = [];

  async run(start: Start): Promise<void> {
    const keep = (file: FileRequest | OutgoingFile): void => void (this.#file = file);
    const host = makeHost({
      askToOpen: keep,
      askToSave: keep,
      // No way to share is offered here, since the page has the text.
      askToShare: () => undefined,
      showProgress: (text) => this.#tellProgress(text),
    });
    this.#controller = await startController(host, start);
    const lastTry = guardShutdown(this.#controller);
    this.#controller.subscribe((view) => {
      this.#view = view;
      if (!this.#busy) say(view.late ?? view.announcement);
      else for (const type of view.happened) this.#happened.add(type);
    });
    say("Poker Dice. Type help for the commands.");
    await this.#report();

    this.#prompt();
    for await (const line of readLines(process.stdin.setEncoding("utf8"))) {
      const answer = this.#asking ?? this.#answer;
      [this.#busy, this.#asking] = [true, undefined];
      await (line === undefined ? say(TOO_LONG) : answer(line.trim()));
      if (this.#view.closed) return;
      this.#prompt();
    }
    await lastTry();
  }

  #prompt(): void {
    this.#busy = false;
    if (process.stdin.isTTY) write("> ");
  }

  readonly #answer = async (line: string): Promise<void> => {
    if (line === "") return;
    const { command, onPage, path, reply = [] } = parseRequest(line, this.#view, this.#choices);
    if (!command) return say(...reply);
    if (this.#view.page && !onPage) {
      this.#choices = [];
      await this.#controller.send({ type: "close" });
    }
    // Any line but an answer is a no, and is then obeyed. Only a move that goes on is told of.
    const { question } = this.#view;
    if (question && command !== question.yes.command && command !== question.no.command) {
      const { command: no } = question.no;
      await (this.#isCaught ? this.#send(no) : this.#controller.send(no));
    }
    await this.#send(command, path);
    // At a prompt, the hand types this to list files.
    if (
      line === "ls" &&
      process.stdin.isTTY &&
      this.#view.activity === "play" &&
      !this.#view.refused
    )
      say("Here ls means Large Straight. Type undo to take it back.");
  };

  get #isCaught(): boolean {
    return this.#view.question?.no.command.type === "go-on";
  }

  async #send(command: Command, path?: string): Promise<void> {
    // A script is not asked about a hint or a blunder.
    const isSure = command.type === "hint" && !process.stdin.isTTY;
    await this.#controller.send(isSure ? { type: "hint", sure: true } : command);
    if (this.#isCaught && !process.stdin.isTTY) await this.#controller.send({ type: "go-on" });
    const file = this.#file;
    this.#file = undefined;
    if (!file) return this.#report();
    const use = async (name: string): Promise<void> =>
      this.#follow("text" in file ? saveFile(file, name) : await openFile(file, name));
    if (path !== undefined) return use(path);
    say("Type a file name, or nothing to cancel.");
    this.#asking = (line) => (line === "" ? say("Cancelled.") : use(unquoted(line)));
  }

  async #follow({ command, trouble, overwrite }: Outcome): Promise<void> {
    if (!overwrite) return command ? this.#send(command) : say(trouble);
    say(`${overwrite.question} Type yes to overwrite it.`);
    this.#asking = (line) => {
      if (/^y(es)?$/i.test(line)) return this.#follow(overwrite.agree());
      say("Not saved.");
      return /^no?$/i.test(line) ? undefined : this.#answer(line);
    };
  }

  #tellProgress(text: string): void {
    if (Date.now() - (this.#said.progressAt ?? 0) < PROGRESS_MS) return;
    this.#said.progressAt = Date.now();
    say(text);
  }

  async #report(): Promise<void> {
    await this.#controller.settled();
    const { notice = "", announcement, cheer } = this.#view;
    const { kind, label, unchosen } = this.#view.name;
    // With no link to copy, the seed is the only way to deal these dice again.
    const name = unchosen ? `Seed: ${this.#view.seed}` : `${kind}: ${label}`;
    // A notice stays on a screen, and may be joined by another. Here each is said once.
    say(
      notice.replace(this.#said.notice ?? "", "").trim(),
      name !== this.#said.name && name,
      announcement,
      cheer,
      ...followUp(this.#view, this.#happened),
    );
    this.#said = { name, notice };
    // A script is not asked whether a file replaces a game, and so keeps both.
    if (!process.stdin.isTTY && this.#view.pages.at(-1)?.kind === "replace") {
      await this.#controller.send({ type: "close" });
      say("The earlier game is kept too.");
    }
    this.#happened.clear();
    const { page } = this.#view;
    const spoken = page && spokenPage(page);
    this.#choices = spoken?.choices ?? [];
    if (spoken) write(`${spoken.text}\n`);
  }
}
