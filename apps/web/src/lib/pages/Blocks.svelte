<script lang="ts">
  import type { Block } from "@poker-dice/controller";
  import Text from "../Text.svelte";
  import Blocks from "./Blocks.svelte";
  import CalendarBlock from "./CalendarBlock.svelte";
  import ChartBlock from "./ChartBlock.svelte";
  import FiguresBlock from "./FiguresBlock.svelte";
  import GridBlock from "./GridBlock.svelte";
  import RulesBlock from "./RulesBlock.svelte";

  let { blocks }: { blocks: readonly Block[] } = $props();
</script>

{#each blocks as block, index (index)}
  <div class={block.kind} data-target={("isTarget" in block && block.isTarget) || undefined}>
    {#if "title" in block && block.title}<h3><Text value={block.title} /></h3>{/if}
    {#if block.kind === "text"}
      <p><Text value={block.text} /></p>
    {:else if block.kind === "figures"}
      {#key block}<FiguresBlock figures={block.figures} />{/key}
    {:else if block.kind === "chart"}
      {#key block}<ChartBlock chart={block} />{/key}
    {:else if block.kind === "calendar"}
      <CalendarBlock calendar={block} />
    {:else if block.kind === "quote"}
      <blockquote translate="no"><Text value={block.lines.join("\n")} /></blockquote>
    {:else if block.kind === "grid"}
      <GridBlock grid={block} />
    {:else if block.kind === "rules"}
      <RulesBlock rules={block.rules} />
    {:else if block.kind === "pair"}
      <Blocks blocks={block.blocks} />
    {/if}
  </div>
{/each}

<style>
  h3 {
    margin-bottom: 0.375rem;
    font-size: 1.0625em;
    font-weight: 750;
  }

  p {
    overflow-wrap: anywhere;
  }

  blockquote {
    padding: 0.75rem 1rem;
    border-radius: 0.625rem;
    background: var(--paper-shade);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: all;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem min(2rem, 3vw);

    > :global(*) {
      flex: auto;
      max-width: 100%;
    }

    > :global(.chart) {
      flex-basis: 15rem;
    }
  }
</style>
