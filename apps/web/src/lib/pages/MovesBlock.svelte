<script lang="ts">
  import type { Moves } from "@poker-dice/controller";
  import MoveDice from "./MoveDice.svelte";

  let { picture }: { picture: Moves } = $props();
  const { moves, caption, pairs } = $derived(picture);
</script>

{#snippet bar(share: number, side: number)}
  <progress class={{ worse: side > 0 }} value={share} aria-hidden="true"></progress>
{/snippet}

<div class="sides">
  {#each moves as { label, dice }, side (side)}
    <p><MoveDice {dice} /><strong>{label}</strong>{@render bar(1, side)}</p>
  {/each}
</div>
<p class="caption">{caption}</p>
<dl>
  {#each pairs as { label, bars } (label)}
    <dt>{label}</dt>
    {#each bars as { share, text }, side (side)}
      <dd>{@render bar(share, side)}<span class="whose">{moves[side]!.label}:</span> {text}</dd>
    {/each}
  {/each}
</dl>

<style>
  .sides {
    --small-die: min(2rem, 7.5vw);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;

    p {
      display: grid;
      grid-template-rows: auto 1fr auto;
      gap: 0.25rem;
    }
  }

  .caption {
    margin-top: 0.75rem;
    font-size: 0.875em;
    color: var(--ink-soft);
  }

  dt {
    margin-top: 0.375rem;
    font-weight: 600;
  }

  dd {
    position: relative;
    display: grid;
    grid-template-columns: 1fr 4.75em;
    align-items: center;
    gap: 0.5rem;
    margin: 0;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }

  /* The bars tell the eye whose figure it is. */
  .whose {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
  }

  progress {
    width: 100%;
    height: 0.625rem;
  }

  /* Thinner too, so that colour is not the only sign. */
  .worse {
    --good: var(--warn);
    height: 0.3125rem;
  }
</style>
