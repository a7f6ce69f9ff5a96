/** The root manifest's version, put in by the bundler. */
declare const VERSION: string;

// blessed's index loads every widget by a computed name, which a bundle cannot follow.
declare module "blessed/lib/*" {
  const part: never;
  export default part;
}
