<!-- @component The grade of each round, as a row of tiles that turn over. -->
<script lang="ts">
  import type { Grade } from "@poker-dice/controller";
  import GradeMark from "../GradeMark.svelte";

  let { grades, label }: { grades: readonly Grade[]; label: string } = $props();
</script>

<span role="img" aria-label={label}>
  <b>Rounds</b>
  {#each grades as grade, round (round)}
    <i class={grade} {@attach (tile) => tile.style.setProperty("--round", `${round}`)}>
      <GradeMark {grade} />
    </i>
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.15em;
    max-width: 28em;
  }

  b {
    margin-right: 0.3em;
    font-weight: inherit;
  }

  i {
    --good: #1b6748;
    --ink-soft: #33240a;
    --warn: #33240a;
    --bad: #fff;
    --ground: transparent;
    display: grid;
    flex: 1 1 0;
    place-content: center;
    min-width: 0;
    height: 1.6em;
    border-radius: 0.3em;
    font-size: 0.85em;
    background: #6fd39a;
    animation: flip 0.3s calc(0.25s + var(--round) * 45ms) backwards;
  }

  .slip {
    background: #f7e08a;
  }

  .error {
    background: #f5a04a;
  }

  .blunder {
    background: #cf3f2a;
  }

  @keyframes flip {
    from {
      scale: 1 0;
    }
  }
</style>
