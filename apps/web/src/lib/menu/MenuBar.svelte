<!-- @component The WAI-ARIA menubar pattern, except that a menu which closes gives the keys back to the table. -->
<script lang="ts">
  import type { MenuItem, View } from "@poker-dice/controller";
  import { tick } from "svelte";
  import { focusDefault } from "../input/focus";
  import { press, swallow } from "../input/double-press";
  import { getSend } from "../send";
  import GameName from "./GameName.svelte";
  import Menu from "./Menu.svelte";

  const STEPS: Readonly<Record<string, number>> = { Left: -1, Right: 1, Up: -1, Down: 1 };

  let { view }: { view: View } = $props();
  const send = getSend();
  let bar: HTMLElement;
  let current = $state(0);
  let isOpen = $state(false);
  /** A menu that the pointer has only passed to is not closed by a click on its name. */
  let isPassing = false;

  $effect(() => {
    if (view.page) isOpen = false;
  });

  export const isShown = (): boolean => isOpen;

  export function toggle(): void {
    if (isOpen) close();
    else void open(0);
  }

  export function takes(key: string): boolean {
    if (isOpen) return !/^F\d/.test(key);
    return bar.contains(document.activeElement) && (key in STEPS || /^(Home|End|Esc)$/.test(key));
  }

  export function onKey(key: string): void {
    const focused = document.activeElement as HTMLElement;
    if (key === "Esc" || key === "Tab") return close();
    if (key === "Enter" || key === "Space") return press(focused);
    if (!isOpen && (key === "Up" || key === "Down"))
      return void open(current, key === "Up" ? -1 : 0);
    if (isOpen && key !== "Left" && key !== "Right") return pick(items(), focused, key)?.focus();
    const name = pick(names(), names()[current]!, key)!;
    current = names().indexOf(name);
    if (isOpen) void open(current);
    else name.focus();
  }

  const names = (): HTMLElement[] => [...bar.querySelectorAll<HTMLElement>("[aria-haspopup]")];
  const items = (): HTMLElement[] => [...bar.querySelectorAll<HTMLElement>("[role=menu] button")];

  /** Where a key leads in a row or a column. A letter goes to the next that starts with it. */
  function pick(all: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
    const index = all.indexOf(from);
    if (key === "Home" || key === "End") return all.at(key === "Home" ? 0 : -1);
    if (key in STEPS) return all.at((index + STEPS[key]!) % all.length);
    const onward = [...all.slice(index + 1), ...all];
    return onward.find((item) => item.dataset.initial === key.toUpperCase());
  }

  async function open(menu: number, item = 0): Promise<void> {
    [current, isOpen, isPassing] = [menu, true, false];
    await tick();
    items().at(item)?.focus();
  }

  export function close(): void {
    isOpen = false;
    focusDefault();
  }

  function choose({ command }: MenuItem): void {
    close();
    void send(command);
  }

  function pass(menu: number): void {
    if (!isOpen || menu === current) return;
    void open(menu);
    isPassing = true;
  }

  function dismiss(event: MouseEvent): void {
    if (!isOpen || bar.contains(event.target as Node)) return;
    swallow(event);
    close();
  }
</script>

<svelte:window onclickcapture={dismiss} />

<header>
  <h1>Poker Dice</h1>
  <div role="menubar" aria-label="Menus" bind:this={bar}>
    {#each view.menus as { label, items }, index (label)}
      {const expanded = $derived(isOpen && index === current)}
      <div role="none">
        <button
          role="menuitem"
          aria-haspopup="menu"
          aria-expanded={expanded}
          tabindex={index === current ? 0 : -1}
          data-repeatable
          onpointerenter={() => pass(index)}
          onclick={() => (expanded && !isPassing ? close() : open(index))}
        >
          {label}
        </button>
        {#if expanded}<Menu {label} {items} {choose} />{/if}
      </div>
    {/each}
  </div>
  <GameName {view} />
</header>

<style>
  header {
    position: relative;
    z-index: 1;
    display: flex;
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
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  [role="menubar"] {
    display: flex;
  }

  button {
    min-width: 2.75rem;
    height: var(--bar-height);
    padding: 0 0.75rem;
    border-radius: 0.375rem;
    font-size: 0.9375rem;
    outline-offset: -0.25rem;

    &[aria-expanded="true"] {
      background: #fff2;
    }

    @media (hover: hover) {
      &:hover {
        background: #fff2;
      }
    }

    @media (max-width: 30rem) {
      padding: 0 0.375rem;
      font-size: 0.875rem;
    }
  }

  @media (width < 20rem) {
    button {
      min-width: 0;
    }
  }

  @media (width < 17.5rem) {
    header,
    [role="menubar"] {
      flex-wrap: wrap;
    }
  }
</style>
