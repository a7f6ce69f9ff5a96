<script lang="ts">
  import type { Controller } from "@poker-dice/controller";
  import { tick } from "svelte";
  import Closed from "./Closed.svelte";
  import { focusHome, isMenuKey, playKey, tableKey } from "./keyboard";
  import MenuBar from "./MenuBar.svelte";
  import PageDialog from "./pages/PageDialog.svelte";
  import { setSend, type Send } from "./send";
  import Table from "./table/Table.svelte";
  import { words } from "./words";

  let { controller }: { controller: Controller } = $props();
  const view = $derived($controller);
  let openMenu = $state("");
  let menuBar = $state<MenuBar>();
  let keys: Promise<unknown> = Promise.resolve();
  let focused: Element | null = null;

  const send: Send = (command) => controller.send(command);
  setSend(send);

  $effect.pre(() => {
    if (view) focused = document.activeElement;
  });

  // When the focused control is gone, or is a category with nothing to offer, Roll is next.
  $effect(() => {
    const active = document.activeElement;
    const lost = active === document.body && focused !== active;
    if (view && (lost || active?.matches("[data-category][aria-disabled=true]"))) focusHome();
  });

  const atTable = (): boolean => !view.closed && !view.page && !openMenu;

  /** Keys typed ahead wait for the moves before them, so each meets the table it was meant for. */
  function inTurn(act: () => unknown): void {
    keys = keys
      .then(() => controller.idle())
      .then(tick)
      .then(act);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isMenuKey(event) && !view.closed) {
      event.preventDefault();
      inTurn(() => view.page && send({ type: "close" }));
      inTurn(() => menuBar?.toggle());
      return;
    }
    const key = atTable() && tableKey(event, view);
    if (!key) return;
    event.preventDefault();
    // A key that is held down must not spend every roll, or score round after round.
    if (!event.repeat || key.startsWith("Arrow"))
      inTurn(() => atTable() && playKey(key, view, send));
  }

  const refresh = (): Promise<void> => controller.refresh();
</script>

<svelte:window {onkeydown} onfocus={refresh} />
<svelte:document onvisibilitychange={refresh} />

{#if view.closed}
  <Closed saved={!view.unsaved} />
{:else}
  <MenuBar {view} bind:open={openMenu} bind:this={menuBar} />
  <Table {view} />
  {#if view.page}
    <PageDialog {view} page={view.page} />
  {/if}
{/if}

<div class="unseen" role="status" {@attach words(() => view.announcement)}></div>
