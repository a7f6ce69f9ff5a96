export type { Grade } from "@poker-dice/coach";
export { MAX_RECORD_BYTES, type Category } from "@poker-dice/core";
export {
  cannotLoad,
  cannotLoadCoach,
  cannotOpen,
  causeOf,
  GRADES,
  printable,
} from "./base/words.js";
export { parseGameFile } from "./files/parse.js";
export type { Card, CardRow } from "./model/card.js";
export type { Action, Button, Command, PageRef, ShareWay } from "./model/command.js";
export type { Linked, Start } from "./model/start.js";
export type { FileRequest, Host, OutgoingFile } from "./model/host.js";
export type {
  Block,
  Calendar,
  Cell,
  Chart,
  Figures,
  Grid,
  Page,
  PicturedDie,
  Row,
  RuleList,
} from "./model/page.js";
export {
  buttonsOf,
  menuItem,
  PIPS,
  type DieView,
  type GameResult,
  type MenuItem,
  type View,
} from "./model/view.js";
export { parseLinks } from "./share/link.js";
export { startController, type Controller } from "./shell/controller.js";
export * from "./shell/keys.js";
export { pagePlaces, type PagePlace } from "./shell/places.js";
export { mergeLate } from "./store/merge.js";
export type { IncomingFile, WindowStorage, Storage } from "./store/storage.js";
