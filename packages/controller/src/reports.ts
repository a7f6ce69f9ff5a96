// For the command line, which has no table. Kept apart so that the web app does not load it to start.
export { optionsPage } from "./review/options-page.js";
export { reviewPage, roundedTerms } from "./review/page.js";
