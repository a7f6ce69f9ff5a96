<script lang="ts">
  import type { Action, Button } from "@poker-dice/controller";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { getSend } from "./send";
  import Text from "./Text.svelte";

  let {
    button,
    class: look,
    ...attributes
  }: { button: Action & Partial<Button> } & HTMLButtonAttributes = $props();
  const send = getSend();
</script>

<!-- aria-disabled, not disabled: the focus stays put, and a press is told why it cannot work. -->
<button
  class={["button", look]}
  aria-disabled={button.enabled === false}
  aria-keyshortcuts={button.key?.replace("Esc", "Escape")}
  onclick={() => send(button.command)}
  {...attributes}
>
  <Text value={button.label} />
  {#if button.detail}<small><Text value={button.detail} /></small>{/if}
</button>

<style>
  small {
    display: inline-block;
    min-width: 3em;
    font-size: 0.65em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>
