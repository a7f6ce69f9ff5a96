<script lang="ts">
  import type { Card } from "@poker-dice/controller";
  import Text from "../Text.svelte";

  let { bonus, isNew }: { bonus: Card["bonus"]; isNew: boolean } = $props();
  const { points, pace, isAhead, progress, pays, share } = $derived(bonus);
</script>

<div class={["bonus", { earned: points, lost: points === 0 }]}>
  <span>Bonus <b class={{ ahead: isAhead }}><Text value={pace} /></b></span>
  <small><Text value={pace ? progress : pays} /></small>
  {#if points}<span class={["written", { fresh: isNew }]}>{points}</span>{/if}
  <progress value={share} aria-label="Ones to Sixes, towards the bonus"></progress>
</div>

<style>
  .bonus {
    position: relative;
    display: grid;
    align-content: center;
    padding: 0 0.4em;
    border-radius: 0.375rem;
    line-height: 1.15;
    white-space: nowrap;
    contain: layout;
    container-type: size;
  }

  b {
    font-size: 0.875em;
    color: var(--warn);
  }

  .ahead {
    color: var(--good);
  }

  .lost b {
    font-weight: 400;
    color: var(--ink-soft);
  }

  small {
    display: none;
    font-size: max(0.6875rem, 0.68em);
    color: var(--ink-soft);

    @container (height >= 2.25rem) {
      display: block;
    }
  }

  .written {
    position: absolute;
    top: calc(50% - 0.55em);
    right: 0.23em;
    width: 1.92em;
  }

  progress {
    width: calc(100% - 2.5em);
    height: 0.2em;
    margin-top: 0.1em;
  }

  .lost progress {
    filter: grayscale(1);
  }

  .earned {
    background: var(--good-tint);
  }

  /* The points need its room. */
  .earned b {
    display: none;
  }

  .written.fresh {
    animation-delay: 0.3s;
  }
</style>
