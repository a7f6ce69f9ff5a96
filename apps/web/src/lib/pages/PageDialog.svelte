<script lang="ts">
  import type { Page, View } from "@poker-dice/controller";
  import { tick } from "svelte";
  import CommandButton from "../CommandButton.svelte";
  import { restoreFocus } from "../input/focus";
  import { getSend } from "../send";
  import Text from "../Text.svelte";
  import Blocks from "./Blocks.svelte";
  import { setPosition } from "./disclosure.svelte";
  import PageField from "./PageField.svelte";
  import type { ScrollPosition } from "./scroll-positions";

  let { view, page, position }: { view: View; page: Page; position: ScrollPosition } = $props();
  const send = getSend();
  setPosition(() => position);
  let dialog: HTMLDialogElement;
  let body: HTMLElement;
  /** A drag that began inside, to select text, may end on the backdrop. */
  let pressed: EventTarget | null = null;

  /** The view that answered the last command. Its news is announced even if the words are the same. */
  let answer = $state.raw<View>();
  $effect.pre(() => {
    if (view.late === undefined) answer = view;
  });

  const buttons = (): HTMLElement[] => [...body.querySelectorAll("button")];

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return async () => {
      await tick();
      opener?.focus({ preventScroll: true });
      restoreFocus();
    };
  });

  // A page starts at its top or at its target, and is come back to as it was left.
  $effect(() => {
    const isNew = position.scroll === 0 && position.button < 0;
    const target = isNew ? body.querySelector<HTMLElement>("[data-target]") : null;
    const button = target?.querySelector("button") ?? buttons()[position.button];
    body.scrollTop = position.scroll;
    target?.scrollIntoView();
    (dialog.querySelector("input") ?? button ?? body).focus({ preventScroll: true });
  });

  // Paging a list may take away the button that had the focus.
  $effect(() => {
    if (page && !dialog.contains(document.activeElement)) body.focus({ preventScroll: true });
  });

  function remember(): void {
    // A last scroll event may come after the dialog has gone.
    if (!body) return;
    const button = buttons().indexOf(document.activeElement as HTMLElement);
    Object.assign(position, { scroll: body.scrollTop, button });
  }

  /** A phone's back gesture. The controller decides whether that closes the dialog. */
  function oncancel(event: Event): void {
    event.preventDefault();
    void send({ type: "back" });
  }
</script>

<dialog
  class={["paper", { wide: page.wide }]}
  aria-labelledby="page-title"
  bind:this={dialog}
  {oncancel}
  onclose={() => send({ type: "close" })}
  onpointerdown={({ target }) => (pressed = target)}
  onclick={({ target }) => target === dialog && pressed === dialog && send({ type: "close" })}
>
  <div class="head">
    {#if view.pages.length > 1}
      <CommandButton button={{ label: "Back", command: { type: "back" } }} />
    {/if}
    <h2 id="page-title"><Text value={page.title} /></h2>
    <CommandButton button={{ label: "Close", command: { type: "close" } }} />
  </div>

  <div role="status">
    {#if view.notice}<p class="message warning"><Text value={view.notice} /></p>{/if}
    {#key answer}
      {#if view.news}<p class={["message", { warning: view.refused }]}>{view.news}</p>{/if}
    {/key}
  </div>

  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class="body"
    role="group"
    aria-labelledby="page-title"
    tabindex="0"
    bind:this={body}
    onscroll={remember}
    onfocusin={remember}
  >
    {#key position}
      <Blocks blocks={page.blocks} />
      {#if page.field}<PageField field={page.field} />{/if}
    {/key}
  </div>

  {#if page.actions?.length}
    <footer>
      {#each page.actions as button, index (button.label)}
        <CommandButton {button} class={{ primary: index === 0 }} />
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

  .head,
  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.625rem var(--inset);
  }

  .head {
    border-bottom: 1px solid var(--rule);

    @media (width < 17.5rem) {
      flex-wrap: wrap;
      justify-content: space-between;

      h2 {
        order: -1;
        flex-basis: 100%;
      }
    }
  }

  footer {
    flex-wrap: wrap;
    padding-bottom: 0.875rem;
    border-top: 1px solid var(--rule);

    @media (max-width: 26rem) {
      gap: 0.375rem;
      font-size: 0.9375rem;

      :global(.button) {
        flex: auto;
        padding: 0 0.375rem;
      }
    }
  }

  h2 {
    flex: 1;
    font-size: clamp(1.125rem, 5vw, 1.375rem);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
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

  /* An open page is printed alone, and whole. The type is small enough to keep the Playbook to a sheet. */
  @media print {
    :global(html:has(dialog[open])) {
      color-scheme: light;
    }

    :global(body:has(dialog[open])) {
      min-height: 0;
      background: none;

      :global(:is(header, main)) {
        display: none;
      }
    }

    dialog,
    .wide {
      --inset: 0;
      --paper: #fff;
      position: static;
      width: auto;
      margin: 0;
      max-width: none;
      max-height: none;
      font-size: 8pt;
      line-height: 1.22;
      box-shadow: none;
      overflow: visible;

      &::backdrop {
        display: none;
      }
    }

    .head {
      padding: 0;
      border: 0;
    }

    .head :global(.button),
    footer {
      display: none;
    }

    .body {
      gap: 0.6em;
      padding: 0.5em 0 0;
      overflow: visible;
      outline: none;
    }
  }
</style>
