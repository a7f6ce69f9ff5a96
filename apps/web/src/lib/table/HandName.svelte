<!-- @component A big hand's name. The rarer the hand, the more is made of it. -->
<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import { untrack } from "svelte";
  import { celebrate } from "./particles";

  let { bigHand, small }: { bigHand: NonNullable<View["bigHand"]>; small: boolean } = $props();
  const { name, isRarest, isNew } = $derived(bigHand);

  const arrive = (line: Element): void =>
    untrack(() => void (isNew && isRarest && celebrate(line, 56)));
</script>

<b class={{ rarest: isRarest, new: isNew, small }} {@attach arrive}>{name}</b>

<style>
  b {
    display: block;
    width: fit-content;
    margin: auto;
    font: 700 1.6em / 1.15 var(--handwriting);
    color: #ffdf8e;
  }

  .rarest {
    font-size: 2.4em;
    text-shadow: 0 0 0.5em #f5c45388;
  }

  .new {
    animation: pop 0.3s var(--spring);
  }

  .new.rarest {
    animation-duration: 0.6s;
  }

  /* It leads the coach's words. */
  .small {
    float: left;
    margin-right: 0.4em;
    font: inherit;
    font-weight: 750;
  }
</style>
