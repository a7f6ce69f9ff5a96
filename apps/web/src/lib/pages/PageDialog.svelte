<script lang="ts">
  import type { Page, View } from "@poker-dice/controller";
  import { focusHome } from "../keyboard";
  import { getSend, once } from "../send";
  import Blocks from "./Blocks.svelte";

  let { view, page }: { view: View; page: Page } = $props();
  const send = getSend();
  const title = $derived(page.title);
  let dialog: HTMLDialogElement;
  let body: HTMLElement;
  let answer = $state("");

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      opener?.focus();
      if (document.activeElement === document.body) focusHome();
    };
  });

  // Each page starts at its top, with the focus where the keys are needed.
  $effect(() => {
    if (!title) return;
    body.scrollTop = 0;
    (dialog.querySelector("input") ?? body).focus();
  });

  // Paging a list may take away the button that had the focus.
  $effect(() => {
    if (page && !dialog.contains(document.activeElement)) body.focus({ preventScroll: true });
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    // The controller decides whether this closes the dialog or goes back a page.
    event.preventDefault();
    void send({ type: "back" });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (page.field) void send({ type: page.field.type, text: answer });
  }
</script>

<dialog
  class={[
    "paper",
    { wide: page.blocks.some(({ kind }) => kind === "figures" || kind === "chart") },
  ]}
  aria-labelledby="page-title"
  bind:this={dialog}
  {onkeydown}
  onclose={() => send({ type: "close" })}
>
  <header>
    {#if view.nested}
      <button class="button" onclick={once(() => send({ type: "back" }))}>Back</button>
    {/if}
    <h2 id="page-title">{title}</h2>
    <button class="button" onclick={once(() => send({ type: "close" }))}>Close</button>
  </header>

  <div role="status">
    {#if view.notice}<p class="message warning">{view.notice}</p>{/if}
    {#if view.news}<p class={["message", { warning: view.refused }]}>{view.news}</p>{/if}
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="body" role="group" aria-labelledby="page-title" tabindex="0" bind:this={body}>
    {#key title}<Blocks blocks={page.blocks} />{/key}
    {#if page.field}
      <form {onsubmit}>
        <label>
          {page.field.label}
          <input bind:value={answer} autocomplete="off" autocapitalize="none" spellcheck="false" />
        </label>
        <button class="button primary">{page.field.submit}</button>
      </form>
    {/if}
  </div>

  {#if page.actions}
    <footer>
      {#each page.actions as { label, command }, index (label)}
        <button class={["button", { primary: index === 0 }]} onclick={once(() => send(command))}>
          {label}
        </button>
      {/each}
    </footer>
  {/if}
</dialog>

<style>
  dialog {
    --inset: clamp(0.625rem, 3vw, 1.75rem);
    width: 38rem;
    max-width: calc(100vw - 0.5rem);
    max-height: calc(100dvh - min(3rem, 2vw));
    margin: auto;
    padding: 0;

    &[open] {
      display: flex;
      flex-direction: column;
    }

    &::backdrop {
      background: #03130dbb;
    }
  }

  .wide {
    width: 54rem;
  }

  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.625rem var(--inset);
  }

  header {
    border-bottom: 1px solid var(--rule);
  }

  footer {
    flex-wrap: wrap;
    padding-bottom: 0.875rem;
    border-top: 1px solid var(--rule);
  }

  h2 {
    flex: 1;
    font-size: clamp(1.125rem, 5vw, 1.375rem);
    font-weight: 800;
  }

  .message {
    padding: 0.5rem var(--inset);
    background: var(--paper-shade);
    overflow-wrap: anywhere;
  }

  .warning {
    color: var(--bad);
  }

  .body {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    padding: 1.125rem var(--inset) 1.375rem;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-width: 0.125rem;
    outline-offset: -0.25rem;
    border-radius: 0.625rem;
  }

  form {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }

  label {
    flex: 1;
    font-weight: 600;
  }

  input {
    width: 100%;
    height: 2.75rem;
    margin-top: 0.25rem;
    padding: 0 0.75rem;
    border: 1px solid var(--ink-soft);
    border-radius: 0.625rem;
    font: inherit;
    color: inherit;
    background: var(--paper-shade);
  }
</style>
