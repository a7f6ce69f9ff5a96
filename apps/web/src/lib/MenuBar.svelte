<script lang="ts">
  import type { Command, View } from "@poker-dice/controller";
  import { Menubar } from "bits-ui";
  import { focusHome } from "./keyboard";
  import SeedLink from "./SeedLink.svelte";
  import { getSend } from "./send";

  let { view, open = $bindable() }: { view: View; open: string } = $props();
  const send = getSend();
  const { menus, seed, seedLabel, practice } = $derived(view);
  let bar = $state<HTMLElement | null>(null);
  let chosen = false;

  /** Opens the first menu, or closes the one that is open. */
  export function toggle(): void {
    if (open) return void (open = "");
    // bits-ui moves the focus into a menu only when its trigger gets the key.
    const trigger = bar?.querySelector("button");
    trigger?.focus();
    trigger?.dispatchEvent(
      new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true, cancelable: true }),
    );
  }

  function choose(command: Command): void {
    chosen = true;
    void send(command);
  }

  /** After a command the game needs the keys, not the menu bar. */
  function onCloseAutoFocus(event: Event): void {
    if (!chosen) return;
    chosen = false;
    event.preventDefault();
    focusHome();
  }
</script>

<header>
  <h1>Poker Dice</h1>
  <Menubar.Root class="menubar" aria-label="Menus" bind:value={open} bind:ref={bar}>
    {#each menus as menu (menu.label)}
      <!-- Derived, so that bits-ui does no work when only an item changes. -->
      {const label = $derived(menu.label)}
      <Menubar.Menu value={label}>
        <Menubar.Trigger class="trigger">{label}</Menubar.Trigger>
        <Menubar.Portal to="#menus">
          <Menubar.Content
            class="menu paper"
            align="start"
            collisionPadding={4}
            preventScroll={false}
            {onCloseAutoFocus}
          >
            {#each menu.items as item (item.id)}
              <Menubar.Item
                class="item"
                disabled={!item.enabled}
                aria-keyshortcuts={item.key}
                onSelect={() => choose(item.command)}
              >
                {item.label}
                {#if item.key}<kbd aria-hidden="true">{item.key}</kbd>{/if}
              </Menubar.Item>
            {/each}
          </Menubar.Content>
        </Menubar.Portal>
      </Menubar.Menu>
    {/each}
  </Menubar.Root>
  <div id="menus"></div>
  <SeedLink {seed} label={seedLabel} {practice} />
</header>

<style>
  header {
    position: relative;
    z-index: 1;
    display: flex;
    height: var(--bar-height);
    padding: 0 0.25rem;
    background: var(--bar);
  }

  h1 {
    align-self: center;
    padding: 0 1rem;
    font-size: 1.0625rem;
    font-weight: 800;
    color: var(--gold);
    white-space: nowrap;

    @media (max-width: 40rem) {
      position: absolute;
      width: 1px;
      padding: 0;
      clip-path: inset(50%);
    }
  }

  header :global {
    .menubar {
      display: flex;
    }

    .trigger {
      padding: 0 0.75rem;
      border-radius: 0.375rem;
      font-size: 0.9375rem;
      outline-offset: -0.25rem;

      &:hover,
      &[data-state="open"] {
        background: #fff2;
      }
    }

    .menu {
      min-width: 12.5rem;
      max-height: var(--bits-menubar-content-available-height);
      padding: 0.3125rem;
      overflow-y: auto;
      outline: none;
    }

    .item {
      display: flex;
      align-items: center;
      justify-content: space-between;
      min-height: 2.75rem;
      padding: 0 0.75rem;
      border-radius: 0.375rem;
      cursor: pointer;
      outline-offset: -0.1875rem;

      &[data-highlighted] {
        background: var(--paper-shade);
      }

      &[data-disabled] {
        opacity: 0.5;
        cursor: default;
      }

      @media (pointer: fine) {
        min-height: 2.25rem;
      }
    }
  }

  kbd {
    font: inherit;
    color: var(--ink-soft);
  }
</style>
