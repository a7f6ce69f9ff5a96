<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import type { Snippet } from "svelte";
  import GradeMark from "../GradeMark.svelte";

  let { coaching, children }: { coaching: NonNullable<View["coaching"]>; children: Snippet } =
    $props();
  const { title, grade, aside, text, consequence } = $derived(coaching);
</script>

<div>
  <p class={["title", { graded: grade }]}>
    {#if grade}<GradeMark {grade} />{/if}
    <b>{title}.</b>
  </p>
  {#if aside}<p class="aside">{aside}</p>{/if}
  <p>{text}{@render children()}</p>
  {#if consequence}<p class="consequence">{consequence}</p>{/if}
</div>

<style>
  p {
    display: inline;
  }

  .title,
  .consequence {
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

  .aside {
    color: var(--chalk-soft);
  }

  /* A small screen has no room for it, and says the same beside the seed. */
  .consequence {
    display: none;
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    p,
    .consequence {
      display: block;
      margin-block: 0.125em;
    }

    .title {
      font-size: 1.125em;
    }
  }
</style>
