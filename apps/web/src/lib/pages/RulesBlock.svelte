<script lang="ts">
  import type { RuleList } from "@poker-dice/controller";
  import { getSend } from "../send";
  import CellContent from "./CellContent.svelte";

  let { rules }: { rules: RuleList["rules"] } = $props();
  const send = getSend();
</script>

<ol>
  {#each rules as { title, text, why, example, standing, kept, action } (title)}
    <li>
      <div class="head">
        <h4>{title}</h4>
        <button class="button quiet" aria-label={action.label} onclick={() => send(action.command)}>
          Train
        </button>
      </div>
      <p>{text} <span class="soft">{why}</span></p>
      <p class="soft example">
        <CellContent cell={{ text: "", dice: example.dice }} />
        {example.text}
      </p>
      {#if standing}<p class={["standing", { kept }]}>{kept ? "✓ " : ""}{standing}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    column-gap: 1.5rem;
    padding: 0;
    list-style: none;
    counter-reset: rule;
  }

  li {
    padding: 0.5em 0 0.75em;
    border-top: 1px solid var(--rule);
    counter-increment: rule;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h4::before {
    content: counter(rule) ". ";
    color: var(--ink-soft);
  }

  button {
    flex: none;
    margin: -0.5rem -0.5em -0.5rem 0;
    color: var(--pen);
  }

  .soft {
    color: var(--ink-soft);
  }

  .example {
    --small-die: 1.4em;
    margin-top: 0.3em;
    font-size: 0.875em;
  }

  .standing {
    margin-top: 0.2em;
    font-weight: 700;
    color: var(--bad);
  }

  .kept {
    color: var(--good);
  }

  @media print {
    ol {
      grid-template-columns: 1fr 1fr;
      column-gap: 1em;
    }

    li {
      position: relative;
      padding-block: 0.25em 0.4em;
    }

    .standing {
      position: absolute;
      top: 0;
      right: 0;
    }

    button {
      display: none;
    }
  }
</style>
