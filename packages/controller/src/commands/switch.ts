import { makeRecord, parseRecord, parseSeed } from "@poker-dice/core";
import { continues, isFinished, isStarted, type Game } from "../game.js";
import type { IncomingFile } from "../host.js";
import { freshSeed, slugOf, today } from "../seeds.js";
import type { Session } from "../session.js";
import { follow, readBookmark, refOf, type GameRef } from "../storage/bookmark.js";
import { replayJournal } from "../storage/journal.js";
import { standInSeed } from "../storage/stored-game.js";
import { cannotOpen, sentences } from "../words.js";

// The commands that put another game on the table. None of them harms the game that was there.

/** What to play first. With none of these, the last game goes on. */
export interface Start {
  readonly seed?: string;
  readonly daily?: boolean;
  readonly file?: IncomingFile;
}

export async function start(session: Session, { seed, daily, file }: Start): Promise<void> {
  await replayJournal(session.host, session.library);
  const { current, left } = await readBookmark(session.host, session.storage);
  const game = current && (await follow(session.library, current));
  session.game = game ?? freshGame(session);
  session.left = game && left;
  const resumed = isStarted(session.game.record) && !isFinished(session.game.record);
  session.news = { text: resumed ? "Welcome back." : undefined, recap: true };

  const wanted = daily ? today(session.host) : seed;
  const parsed = wanted === undefined ? undefined : parseSeed(wanted);
  if (file) await load(session, file);
  // Reloading a seed's page shows its game as it stands, even a finished one.
  else if (wanted !== undefined && !(parsed?.ok && parsed.seed === game?.record.seed))
    await playSeed(session, wanted);
}

export function newGame(session: Session): void {
  switchTo(session, freshGame(session), "New game.");
}

export function dailyGame(session: Session): Promise<void> {
  return playSeed(session, today(session.host), "today's game");
}

/** Resumes the seed's unfinished game, or else starts one. */
export async function playSeed(session: Session, text: string, title?: string): Promise<void> {
  const parsed = parseSeed(text);
  if (!parsed.ok) return session.refuse(`That is not a seed: ${parsed.cause}.`);
  const name = title ?? `seed ${parsed.seed}`;
  const { played, next } = await session.library.attempts(parsed.seed);
  const unfinished = played.findLast(({ record }) => !isFinished(record));
  if (unfinished) switchTo(session, unfinished, `Resumed ${name}.`);
  else
    switchTo(
      session,
      next,
      next.record.repeated
        ? `You have played ${name} before, so this is practice.`
        : `Playing ${name}.`,
    );
}

export async function resume(session: Session, id: string): Promise<void> {
  const game = await session.library.load(id);
  if (game) switchTo(session, game, "Resumed.");
  else session.refuse("That game is no longer stored.");
}

export async function bringBack(session: Session, left: GameRef): Promise<void> {
  const game = await follow(session.library, left);
  session.left = undefined;
  if (game) show(session, game, "Brought back the game you left.");
  else session.refuse("The game you left is no longer stored.");
}

export async function load(session: Session, { name, bytes }: IncomingFile): Promise<void> {
  const result = parseRecord(bytes);
  if (!result.ok) return session.refuse(cannotOpen(name, result.message));
  const file = result.record;
  const seed = file.seed ?? (isFinished(file) ? standInSeed(file) : freshSeed(session.host));

  // A game that is stored already, or went elsewhere and came back further on, stays one game.
  const { played, next } = await session.library.attempts(seed);
  const game = played.findLast(({ record }) => continues(file, record)) ?? next;
  const { date, hinted, repeated } = game.record;
  const record = {
    seed,
    date: file.date ?? date,
    hinted: hinted || file.hinted,
    repeated: repeated || file.repeated,
    rounds: file.rounds,
  };
  switchTo(
    session,
    makeRecord(record) === makeRecord(game.record) ? game : { ...game, record },
    `Opened ${name}.`,
  );
}

export function saveAs(session: Session, { record }: Game = session.game): void {
  session.host.askToSave({
    name: `poker-dice-${slugOf(record.seed)}.dice`,
    text: makeRecord(record),
  });
}

/** A fresh seed has never been played, so storage need not be asked. */
export function freshGame({ library, host }: Session): Game {
  return library.deal(freshSeed(host), 1);
}

function switchTo(session: Session, game: Game, text: string): void {
  // A game that was never rolled is not worth going back to.
  if (game.id !== session.game.id && isStarted(session.game.record))
    session.left = refOf(session.game);
  if (session.left?.id === game.id) session.left = undefined;
  show(session, game, sentences(text, session.left && "Undo brings back the game you left."));
}

function show(session: Session, game: Game, text: string): void {
  session.game = game;
  session.hint = undefined;
  session.pages = [];
  session.news = { text, recap: true };
}
