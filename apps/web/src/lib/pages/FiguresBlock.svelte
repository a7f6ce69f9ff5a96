<script lang="ts">
  import type { Figures } from "@poker-dice/controller";

  let { figures }: { figures: Figures["figures"] } = $props();
</script>

<p>
  {#each figures as { label, value, operator } (label)}
    {#if operator}<span class="operator">{operator}</span>{/if}
    <span class="figure"><b>{value}</b> <small>{label}</small></span>
  {/each}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.5rem;
    align-items: baseline;
    padding: 0.75rem 0.375rem;
    border-radius: 0.625rem;
    font-size: clamp(1.125rem, 5.6vw, 2.25rem);
    text-align: center;
    background: var(--paper-shade);
  }

  .figure {
    flex: 1 0 3.25rem;
  }

  b,
  small {
    display: block;
    line-height: 1.2;
  }

  b {
    font-weight: 800;
  }

  small {
    font-size: max(0.75rem, 0.4em);
  }

  small,
  .operator {
    color: var(--ink-soft);
  }
</style>
