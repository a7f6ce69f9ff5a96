<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import Text from "../Text.svelte";

  let { strip }: { strip: NonNullable<View["strip"]> } = $props();
</script>

<div>
  <h2><Text value={strip.title} /></h2>
  <CommandButton button={strip.back} />
</div>

<style>
  div {
    --focus: #072638;
    grid-area: strip;
    display: flex;
    align-items: center;
    justify-content: space-between;
    align-self: start;
    min-height: 2.125rem;
    padding-left: 0.75em;
    border: 1px solid transparent;
    border-radius: 0.625rem;
    font-size: 0.875rem;
    line-height: 1.1;
    color: #072638;
    background: var(--sky);

    /* A full-sized target, which reaches beyond the strip. */
    :global(.button) {
      flex: none;
      margin-block: -0.375rem;
      padding: 0 0.75em;
      border: 0;
      text-decoration: underline;
      text-underline-offset: 0.2em;
      outline-offset: -0.625rem;
      background: none !important;
    }

    @media (min-width: 60rem) and (min-height: 37.5rem) and (orientation: landscape) {
      min-height: 3rem;
      padding-inline: 1.25rem 0.5rem;
      font-size: 1.125rem;
    }

    @media (width < 17.5rem) {
      flex-wrap: wrap;
      padding-top: 0.375rem;
    }
  }

  h2 {
    font-size: 1em;
    font-weight: 750;
  }
</style>
