export { MAX_RECORD_BYTES, type Category } from "@poker-dice/core";
export type { Action, Button, Command, PageRef, Start } from "./command.js";
export { startController, type Controller } from "./controller.js";
export type { FileRequest, Host, IncomingFile, Note, OutgoingFile, Storage } from "./host.js";
export { commandForKey, firstCursor, moveCursor, type Direction } from "./keys.js";
export type { Block, Cell, Chart, Figures, Page, Table } from "./page.js";
export type { Card, CardRow } from "./play/card.js";
export { buttonsOf, menuItem, PIPS, type DieView, type MenuItem, type View } from "./view.js";
export { cannotLoadCoach, cannotOpen, causeOf, printable } from "./words.js";
