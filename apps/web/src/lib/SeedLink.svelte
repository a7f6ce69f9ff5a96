<script lang="ts">
  import { linkTo } from "./host/start";
  import { getSend } from "./send";

  let { seed, label, practice }: { seed: string; label: string; practice?: string } = $props();
  const send = getSend();

  async function copy(): Promise<void> {
    const link = linkTo(seed);
    try {
      await navigator.clipboard.writeText(link);
      await send({ type: "tell", text: "Link copied. It deals a friend the same dice." });
    } catch {
      await send({
        type: "tell",
        text: `The browser would not copy the link. It is ${link}`,
        refused: true,
      });
    }
  }
</script>

<button onclick={copy} title="Copy a link to these dice">
  {#key label}<span class={{ alone: !practice }}>Seed <b>{label}</b></span>{/key}
  <span class="practice">{practice}</span>
  <svg viewBox="0 0 24 24" role="img" aria-label="Copy link">
    <path
      d="M9 15l6-6M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11"
    />
  </svg>
</button>

<style>
  button {
    position: relative;
    flex: 0 1 15rem;
    min-width: 0;
    margin-left: auto;
    padding: 0 1.875rem 0 0;
    border-radius: 0.375rem;
    font-size: min(0.8125rem, 3.6vw);
    color: var(--chalk-soft);
    outline-offset: -0.25rem;

    &:hover {
      background: #fff1;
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

  .practice {
    color: var(--sky);
  }

  svg {
    position: absolute;
    top: calc(50% - 0.5625rem);
    right: 0.375rem;
    width: 1.125rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
