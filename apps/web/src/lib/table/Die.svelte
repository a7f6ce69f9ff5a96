<script lang="ts">
  import type { DieView, View } from "@poker-dice/controller";
  import { untrack } from "svelte";
  import Face from "../Face.svelte";
  import { getSend } from "../send";
  import Cube from "./Cube.svelte";
  import type { RollAnimation } from "./roll-animation.svelte";

  interface Props {
    die: DieView;
    position: number;
    enabled: boolean;
    animation: RollAnimation;
    /** A big hand that has just landed. */
    landed?: View["bigHand"];
  }

  /** How high it leaps, as a share of its size. */
  const HEIGHT = 42;
  /** Each die lands this much before its right-hand neighbour. */
  const STAGGER_MS = 32;
  const SLIDE_MS = 280;

  let { die, position, enabled, animation, landed }: Props = $props();
  const send = getSend();
  const isUp = $derived(animation.leaping[position]);

  /** It stays up until the roll is stored, however long that takes. */
  function leap(box: Element): (() => void) | undefined {
    if (!isUp) return undefined;
    const rising = box.animate(
      { transform: ["translateY(-8%)", `translateY(-${HEIGHT}%)`] },
      { duration: 130, easing: "ease-out", fill: "forwards" },
    );
    return () => rising.cancel();
  }

  /** Sorting gives a die a new place at a roll, and it slides there from its old one. */
  function slide(button: HTMLElement): (() => void) | undefined {
    const origin = animation.tumble?.origins[position] ?? position;
    if (origin === position) return undefined;
    const before = button.parentElement!.children[origin] as HTMLElement;
    const sliding = button.animate(
      { translate: [`${before.offsetLeft - button.offsetLeft}px`, "0"] },
      { duration: SLIDE_MS, easing: "ease-in-out" },
    );
    return () => sliding.cancel();
  }
</script>

<button
  class={{ hinted: die.advice === "hold" }}
  aria-label="Die {position + 1}: {die.face || 'blank'}"
  aria-pressed={die.held}
  aria-disabled={!enabled}
  onclick={() => send({ type: "toggle", position })}
  {@attach slide}
>
  <span class="lift">
    <span class={[die.named && landed && (landed.isRarest ? "dances" : "answers")]} {@attach leap}>
      {#if isUp && animation.tumble}
        {#key animation.tumble}
          {const { from, ms } = untrack(() => animation.tumble!)}
          <Cube
            from={from[position]!}
            to={die.face}
            ms={ms - (4 - position) * STAGGER_MS}
            drop={HEIGHT}
          />
        {/key}
      {:else}
        <Face face={die.face} held={die.held} />
      {/if}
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

    &:nth-child(2) {
      --wait: 55ms;
    }
    &:nth-child(3) {
      --wait: 110ms;
    }
    &:nth-child(4) {
      --wait: 165ms;
    }
    &:nth-child(5) {
      --wait: 220ms;
    }
  }

  span {
    display: block;
  }

  .lift {
    border-radius: 19%;
    transition:
      translate 0.16s var(--spring),
      scale 0.1s;
  }

  [aria-disabled="false"]:active .lift {
    scale: 0.94;
  }

  /* A layer of its own already, so that the leap's first frame has nothing to paint. */
  .lift > span {
    will-change: transform;
    /* WebKit clips the face's shadow to the layer, unless the layer has one as large. */
    box-shadow: 0 0.7rem 1.2rem transparent;
  }

  .answers,
  .dances {
    border-radius: 19%;
    animation: answer 0.42s var(--wait, 0s) ease-in-out;
  }

  .dances {
    animation:
      answer 0.42s var(--wait, 0s) ease-in-out,
      dance 0.75s calc(0.5s + var(--wait, 0s)) ease-in-out;
  }

  @keyframes answer {
    40% {
      translate: 0 -20%;
      box-shadow: 0 0 1rem 0.25rem var(--gold);
    }
  }

  @keyframes dance {
    45% {
      translate: 0 -40%;
      scale: 0.85;
      box-shadow: 0 0 1.5rem 0.5rem var(--gold);
    }

    to {
      rotate: 1turn;
    }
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
