<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import { copyText } from "../host/clipboard";
  import { getSend } from "../send";

  let { view }: { view: View } = $props();
  const { name, practice, link } = $derived(view);
  const send = getSend();

  async function copy({ url, copied }: NonNullable<View["link"]>): Promise<void> {
    try {
      await copyText(url);
      await send({ type: "tell", text: copied });
    } catch {
      const text = `The browser would not copy the link. It is ${url}`;
      await send({ type: "tell", text, refused: true });
    }
  }
</script>

{#snippet lines()}
  {#key name.kind + name.label}
    <span class={{ alone: !practice }}>
      {#if name.unchosen && link}
        Invite a friend
      {:else}
        <i>{name.kind}</i> <b translate={view.activity === "puzzle" ? "yes" : "no"}>{name.label}</b>
      {/if}
    </span>
  {/key}
  {#key practice}
    {const [word, why] = $derived(practice?.split(/(?=:)/) ?? [])}
    <span class="practice">{word}<i>{why}</i></span>
  {/key}
{/snippet}

{#if link}
  <button class="name" onclick={() => copy(link)} title="Copy a link to these dice">
    {@render lines()}
    <svg viewBox="0 0 24 24" role="img" aria-label="Copy link">
      <path
        d="M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11"
      />
    </svg>
  </button>
{:else}
  <p class="name">{@render lines()}</p>
{/if}

<style>
  .name {
    position: relative;
    flex: 0 1 18rem;
    align-content: center;
    min-width: 0;
    margin-left: auto;
    padding-right: 0.5rem;
    border-radius: 0.375rem;
    font-size: clamp(0.75rem, 3.3vw, 0.8125rem);
    color: var(--chalk-soft);
    outline-offset: -0.25rem;
  }

  button.name {
    padding-right: 1.85em;

    @media (hover: hover) {
      &:hover {
        background: #fff1;
      }
    }
  }

  span {
    display: block;
    height: 1.2em;
    overflow: hidden;
    line-height: 1.2;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* Moved, not laid out anew, so that nothing shifts when the second line appears. */
  .alone {
    translate: 0 0.6em;
  }

  b {
    font-weight: 600;
    color: var(--chalk);
  }

  /* What a narrow bar has no room for. */
  i {
    font-style: normal;

    @media (width < 22.5rem) {
      font-size: 0;
    }
  }

  .practice {
    color: var(--sky);
  }

  svg {
    position: absolute;
    top: calc(50% - 0.7em);
    right: 0.2em;
    width: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
