<script lang="ts">
  import type { Block } from "@poker-dice/controller";
  import Blocks from "./Blocks.svelte";
  import ChartBlock from "./ChartBlock.svelte";
  import FiguresBlock from "./FiguresBlock.svelte";
  import TableBlock from "./TableBlock.svelte";

  let { blocks }: { blocks: readonly Block[] } = $props();
</script>

{#each blocks as block, index (index)}
  <div class={block.kind}>
    {#if "title" in block && block.title}<h3>{block.title}</h3>{/if}
    {#if block.kind === "text"}
      <p>{block.text}</p>
    {:else if block.kind === "figures"}
      <FiguresBlock figures={block.figures} />
    {:else if block.kind === "chart"}
      <ChartBlock chart={block} />
    {:else if block.kind === "table"}
      <TableBlock table={block} />
    {:else}
      <Blocks blocks={block.blocks} />
    {/if}
  </div>
{/each}

<style>
  h3 {
    margin-bottom: 0.375rem;
    font-size: 1.0625rem;
    font-weight: 750;
  }

  p {
    overflow-wrap: anywhere;
  }

  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem min(2rem, 3vw);

    > :global(*) {
      flex: auto;
    }

    > :global(.chart) {
      flex-basis: 15rem;
    }
  }
</style>
