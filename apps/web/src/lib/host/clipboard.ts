/** Copies text, during a press. Rejects if the browser will not. */
export async function copyText(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);

  // A plain http address has no clipboard API, but may copy a selection. Under a dialog all is inert.
  const source = Object.assign(document.createElement("pre"), { textContent: text });
  (document.querySelector("dialog") ?? document.body).append(source);
  getSelection()?.selectAllChildren(source);
  const isCopied = document.execCommand("copy");
  source.remove();
  if (!isCopied) throw new Error("The browser would not copy.");
}
