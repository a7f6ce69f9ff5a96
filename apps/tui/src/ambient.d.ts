/** The root manifest's version, put in by the bundler. */
declare const VERSION: string;

// The parts of blessed that we use. Loading only these saves most of its start-up time.
declare module "blessed/lib/widgets/screen.js" {
  export default class Screen {
    constructor(options: Record<string, unknown>);
    readonly cols: number;
    readonly rows: number;
    readonly lines: ([attribute: number, char: string][] & { dirty: boolean })[];
    readonly program: { flush(): void };
    on(event: "resize", listener: () => void): void;
    render(): void;
    enter(): void;
    leave(): void;
  }
}

declare module "blessed/lib/tput.js" {
  const Tput: { prototype: { readTerminfo(): object } };
  export default Tput;
}

declare module "blessed/lib/unicode.js" {
  const unicode: { charWidth(char: string): number };
  export default unicode;
}
