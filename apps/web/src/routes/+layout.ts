// One static page, with an empty table in it for the first second.
export const prerender = true;
