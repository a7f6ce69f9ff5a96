<script lang="ts">
  import type { DieView } from "@poker-dice/controller";
  import { prefersReducedMotion } from "svelte/motion";
  import Face from "../Face.svelte";
  import { getSend } from "../send";

  let {
    die,
    position,
    enabled,
    rollId,
  }: { die: DieView; position: number; enabled: boolean; rollId: string } = $props();
  const send = getSend();
  const thrownIn = $derived(die.thrown && rollId);

  function tumble(box: Element): void {
    if (!thrownIn || prefersReducedMotion.current) return;
    const spin = position % 2 ? 140 : -160;
    box.animate(
      {
        transform: [
          `translateY(-25%) rotate(${spin}deg) scale(0.7)`,
          "translateY(0) rotate(0) scale(1)",
        ],
      },
      { duration: 320, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" },
    );
  }
</script>

<button
  class={{ hinted: die.advice === "hold" }}
  aria-label="Die {position + 1}: {die.face || 'blank'}"
  aria-pressed={die.held}
  aria-disabled={!enabled}
  onclick={() => send({ type: "toggle", position })}
>
  <span class="lift">
    <!-- The face is the engine's from the first frame. Only its box moves. -->
    <span {@attach tumble}>
      <Face face={die.face} held={die.held} />
    </span>
  </span>
  {#if die.advice === "release"}
    <span class="caption advice" aria-hidden="true">Release</span>
  {:else if die.held}
    <span class="caption held" aria-hidden="true">Held</span>
  {:else if die.advice}
    <span class="caption advice" aria-hidden="true">Hold</span>
  {:else}
    <span class="caption key" aria-hidden="true"><kbd class="keycap">{position + 1}</kbd></span>
  {/if}
</button>

<style>
  button {
    width: var(--die);
    border-radius: 0.875rem;
  }

  span {
    display: block;
  }

  .lift {
    border-radius: 19%;
    transition: translate 0.12s;
  }

  [aria-pressed="true"] .lift {
    translate: 0 -11%;
  }

  .hinted .lift {
    outline: 0.15rem dashed var(--sky);
    outline-offset: 0.1rem;
  }

  .caption {
    height: var(--caption);
    font-size: min(0.8125rem, var(--die) / 3.5);
    font-weight: 700;
    line-height: calc(var(--caption) + 0.25rem);
  }

  .held {
    color: #ffdf8e;
  }

  .advice {
    color: var(--sky);
  }

  .key {
    font-weight: 400;
    color: var(--chalk-soft);
  }
</style>
