<script lang="ts">
  import type { Action, Button } from "@poker-dice/controller";
  import type { ClassValue } from "svelte/elements";
  import { getSend } from "./send";
  import Text from "./Text.svelte";

  interface Props {
    button: Action & Partial<Button>;
    class?: ClassValue;
    /** The focus rests here. */
    isDefault?: boolean;
    /** It makes no move, so it may be pressed as quickly as the player likes. */
    repeatable?: boolean;
    /** It shows its key, which no menu does. */
    showsKey?: boolean;
  }

  let { button, class: look, isDefault, repeatable, showsKey }: Props = $props();
  const send = getSend();
</script>

<!-- aria-disabled, not disabled: the focus stays put, and a press is told why it cannot work. -->
<button
  class={["button", look]}
  aria-disabled={button.enabled === false}
  aria-keyshortcuts={button.key?.replace("Esc", "Escape")}
  onclick={() => send(button.command)}
  data-default={isDefault || undefined}
  data-repeatable={repeatable || undefined}
>
  <Text value={button.label} />
  {#if button.detail}<small><Text value={button.detail} /></small>{/if}
  {#if showsKey}<kbd class="keycap" aria-hidden="true" translate="no">{button.key}</kbd>{/if}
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
