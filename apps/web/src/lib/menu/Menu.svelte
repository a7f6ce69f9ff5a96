<script lang="ts">
  import type { MenuItem } from "@poker-dice/controller";

  let {
    label,
    items,
    choose,
  }: { label: string; items: readonly MenuItem[]; choose: (item: MenuItem) => void } = $props();

  let menu: HTMLElement;
  $effect(keepInView);

  /** Under its name, as far as the window lets it be, also once a phone is turned. */
  function keepInView(): void {
    menu.style.translate = "";
    const { top, right } = menu.getBoundingClientRect();
    menu.style.translate = `${Math.min(0, document.body.clientWidth - 4 - right)}px`;
    menu.style.maxHeight = `calc(100dvh - ${top + 4}px)`;
  }
</script>

<svelte:window onresize={keepInView} />

<div class="paper scrolls" role="menu" aria-label={label} bind:this={menu}>
  {#each items as item (item.id)}
    {#if item.separated}<hr />{/if}
    <button
      role={item.checked === undefined ? "menuitem" : "menuitemcheckbox"}
      tabindex="-1"
      aria-checked={item.checked}
      aria-disabled={!item.enabled}
      aria-keyshortcuts={item.key}
      data-initial={item.label[0]}
      onpointermove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
      onclick={() => choose(item)}
    >
      <span>{item.label}</span>
      {#if item.key}<kbd aria-hidden="true" translate="no">{item.key}</kbd>{/if}
      {#if item.checked !== undefined}
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <rect x="1" y="1" width="18" height="18" rx="4" />
          {#if item.checked}<path d="M5.5 10.5l3 3 6-7" />{/if}
        </svg>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 1;
    width: min(12.5rem, 100vw - 8px);
    padding: 0.3125rem;
    /* Dark paper lies on dark paper, and casts no shadow that shows. */
    border-color: light-dark(transparent, var(--ink-soft));
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    min-height: 2.75rem;
    padding: 0 0.75rem;
    border-radius: 0.375rem;
    text-align: left;
    outline-offset: -0.1875rem;

    &:focus {
      background: color-mix(in srgb, var(--ink) 8%, transparent);
    }

    &[aria-disabled="true"] > * {
      opacity: 0.5;
    }

    @media (pointer: fine) {
      min-height: 2.25rem;
    }
  }

  hr {
    margin: 0.25rem 0.75rem;
    border: 0;
    border-top: 1px solid var(--rule);
  }

  kbd {
    font: inherit;
    color: var(--ink-soft);
  }

  svg {
    width: 1.25em;
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.5;
  }

  path {
    stroke: var(--good);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
