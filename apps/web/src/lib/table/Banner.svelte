<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import CommandButton from "../CommandButton.svelte";
  import Text from "../Text.svelte";

  let { strip }: { strip: NonNullable<View["strip"]> } = $props();
</script>

<div>
  <h2><Text value={strip.title} /></h2>
  <CommandButton button={strip.back} class="quiet" />
</div>

<style>
  div {
    --focus: #072638;
    grid-area: banner;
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

    :global(.button) {
      flex: none;
      margin: -0.375rem 0.25em;
    }

    @media (orientation: landscape) and (width < 48rem) {
      font-size: 0.75rem;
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
