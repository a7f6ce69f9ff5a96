import type { Attachment } from "svelte/attachments";

/**
 * Shows text as a new node whenever it changes. Edited in place, centred text counts as a layout
 * shift and a live region may skip a repeat; `{#key}` cures both, but rebuilds the element.
 */
export function words(text: () => string): Attachment {
  return (element) => element.replaceChildren(text());
}
