<!-- @component A sentence in which a rule's title opens the Playbook at that rule. -->
<script lang="ts">
  import type { Action } from "@poker-dice/controller";
  import { getSend } from "./send";
  import Text from "./Text.svelte";

  let { text, rule }: { text: string; rule?: Action } = $props();
  // A button does not wrap with its sentence, so it takes its quotation marks with it.
  const title = $derived(
    rule && [`“${rule.label}”.`, rule.label].find((each) => text.includes(each)),
  );
  const [before, after] = $derived(title ? text.split(title) : [text]);
  const send = getSend();
</script>

<Text value={before} />{#if rule && title}<button class="inline" onclick={() => send(rule.command)}>
    {title}
  </button><Text value={after} />{/if}

<style>
  button {
    /* Above a row that is all one button. */
    position: relative;
    z-index: 1;
    font-weight: 600;
    text-align: inherit;
    text-decoration: underline;
    text-underline-offset: 0.15em;
    outline-offset: 0;

    /* A finger needs more than a line's height. */
    &::after {
      content: "";
      position: absolute;
      inset: -0.4rem 0;
    }
  }
</style>
