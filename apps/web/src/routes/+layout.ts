// One static page. The game lives in the browser's storage, so there is nothing to render ahead.
export const prerender = true;
export const ssr = false;
