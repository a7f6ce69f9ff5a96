import type { Reroute } from "@sveltejs/kit";

/** Some static hosts serve the app only as `index.html`. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/index\.html$/, "");
