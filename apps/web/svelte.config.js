import { adapter } from "./adapter.js";

/** @type {import("@sveltejs/kit").Config} */
export default {
  kit: {
    adapter: adapter(),
    csp: { directives: { "default-src": ["self"], "base-uri": ["none"], "object-src": ["none"] } },
  },
};
