/** The root manifest's version, put in by the bundler. */
declare const VERSION: string;
/** The web app's address, if POKER_DICE_URL gave the bundler one. */
declare const ADDRESS: string | undefined;

// blessed's index loads every widget by a computed name, which a bundle cannot follow.
declare module "blessed/lib/*" {
  const part: never;
  export default part;
}
