<script lang="ts">
  import type { Action, View } from "@poker-dice/controller";
  import type { Snippet } from "svelte";
  import GradeMark from "../GradeMark.svelte";
  import RuleText from "../RuleText.svelte";

  interface Props {
    coaching: NonNullable<View["coaching"]>;
    rule?: Action;
    children: Snippet;
  }

  let { coaching, rule, children }: Props = $props();
  const { title, grade, aside, text, consequence } = $derived(coaching);
</script>

<div>
  <p class={["title", { graded: grade }]}>
    {#if grade}<GradeMark {grade} />{/if}
    <b><RuleText text="{title}." {rule} /></b>
  </p>
  {#if aside}<p class="aside">{aside}</p>{/if}
  <p><RuleText {text} {rule} />{@render children()}</p>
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
