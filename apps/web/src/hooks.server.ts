import type { Handle } from "@sveltejs/kit";

/** Runs at build time. The table needs only the stylesheet, so the scripts must not hold that up. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    transformPageChunk: ({ html }) =>
      html.replaceAll('rel="modulepreload"', '$& fetchpriority="low"'),
  });
