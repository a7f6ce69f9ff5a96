<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import { getSend, once } from "../send";

  let { title, result }: { title: string; result: NonNullable<View["result"]> } = $props();
  const send = getSend();
</script>

<section aria-labelledby="result">
  <div id="result">
    <h2>{title}</h2>
    <p class={{ best: result.isBest }}>{result.summary}</p>
  </div>
  <div class="actions">
    {#each result.actions as { label, command }, index (label)}
      <button
        class={["button", { primary: index === 0 }]}
        data-home={index === 0 || undefined}
        onclick={once(() => send(command))}
      >
        {label}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: 0.5em;
    text-align: center;

    @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
      gap: 1.25em;
      padding: 1rem;
      font-size: 1.375rem;
    }
  }

  h2 {
    font-size: 2.125em;
    font-weight: 800;
    line-height: 1.15;
  }

  p {
    font-size: 1.125em;
  }

  .best {
    font-weight: 700;
    color: #ffdf8e;
  }

  .actions {
    display: flex;
    gap: 0.5em;
  }

  button {
    flex: auto;
    min-height: max(3rem, 2.7em);
    padding: 0 0.25rem;
  }
</style>
