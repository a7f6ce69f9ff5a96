/** Node's `console.log` calls a method of this name, since it cannot see private fields. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/** Node's `util.inspect`, which it hands to that method with the options in force. */
export type Inspect = (value: unknown, options: object) => string;
