<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import GradeMark from "../GradeMark.svelte";

  let { coaching }: { coaching: NonNullable<View["coaching"]> } = $props();
  const { title, grade, text, others, note } = $derived(coaching);
</script>

<div>
  <p class={["title", { graded: grade }]}>
    {#if grade}<GradeMark {grade} />{/if}
    <b>{title}.</b>
  </p>
  <p>{text}</p>
  {#if others}<p class="others">{others}</p>{/if}
  {#if note}<p class="note">{note}</p>{/if}
</div>

<style>
  p {
    display: inline;
  }

  .title,
  .note {
    color: var(--sky);
  }

  /* The colours that grades have on dark paper. */
  .graded {
    --good: #86dcaa;
    --ink-soft: var(--chalk);
    --warn: var(--gold);
    --bad: #ff9c85;
    color: var(--chalk);
  }

  .others {
    color: var(--chalk-soft);
  }

  /* A small screen has no room for it, and says the same beside the seed. */
  .note {
    display: none;
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    p,
    .note {
      display: block;
      margin-block: 0.125em;
    }

    .title {
      font-size: 1.125em;
    }
  }
</style>
