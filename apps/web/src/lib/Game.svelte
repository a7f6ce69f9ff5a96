<script lang="ts">
  import type { Controller } from "@poker-dice/controller";
  import { tick } from "svelte";
  import Closed from "./Closed.svelte";
  import { focusHome, isMenuKey, playKey } from "./keyboard";
  import MenuBar from "./MenuBar.svelte";
  import PageDialog from "./pages/PageDialog.svelte";
  import { setSend, type Send } from "./send";
  import Table from "./table/Table.svelte";

  let { controller }: { controller: Controller } = $props();
  const view = $derived($controller);
  let openMenu = $state("");
  let menuBar = $state<MenuBar>();

  const send: Send = async (command) => {
    const from = document.activeElement;
    await controller.send(command);
    await tick();
    const active = document.activeElement;
    // A used category has nothing more to offer, so the focus goes on to Roll.
    const spent = active === from && active?.matches("[data-category][aria-disabled=true]");
    if (spent || (active === document.body && from !== active)) focusHome();
  };
  setSend(send);

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    // A key that is held down must not spend every roll, or score round after round.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (view.closed) return;
    if (isMenuKey(event)) {
      event.preventDefault();
      if (view.page) await send({ type: "close" });
      menuBar?.toggle();
    } else if (!view.page && !openMenu && !event.defaultPrevented && playKey(event, view, send)) {
      event.preventDefault();
    }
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

<div class="unseen" role="status">
  <!-- A fresh node, so that the same words twice are read twice. -->
  {#key view}<p>{view.announcement}</p>{/key}
</div>
