<script lang="ts">
  import type { View } from "@poker-dice/controller";

  let { view }: { view: View } = $props();
</script>

<!-- A hint or a notice may need scrolling on a small screen, so the keyboard must reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Status" tabindex={view.hint || view.notice || view.refused ? 0 : undefined}>
  <!-- Made anew when its words change, so that no line is seen to move. -->
  {#key `${view.status} ${view.hint?.title} ${view.notice}`}
    <div>
      {#if !view.hint || view.news}
        <p class={{ refused: view.refused }}>{view.status}</p>
      {/if}
      {#if view.hint}
        <div class="hint">
          <p><b>Hint: {view.hint.title}.</b> {view.hint.reason}</p>
          {#if view.hint.others}<p class="others">{view.hint.others}</p>{/if}
          {#if view.hint.note}<p class="note">{view.hint.note}</p>{/if}
        </div>
      {/if}
      {#if view.notice}
        <p class="notice">{view.notice}</p>
      {/if}
    </div>
  {/key}
</section>

<style>
  section {
    grid-area: message;
    display: grid;
    align-content: safe center;
    overflow: hidden auto;
    font-size: 0.9375rem;
    text-align: center;
    overflow-wrap: anywhere;

    > div {
      display: grid;
      gap: 0.25rem;
    }
  }

  .refused {
    font-weight: 600;
    color: var(--alarm);
  }

  .hint,
  .notice {
    padding: 0.3em 0.65em;
    border: 1px solid transparent;
    border-radius: 0.625rem;
    font-size: min(0.85em, 3.6vw);
    line-height: 1.25;
    font-variant-numeric: tabular-nums;
    text-align: left;
    background: #0004;
  }

  .notice {
    color: var(--alarm);
  }

  p b {
    color: var(--sky);
  }

  .hint p {
    display: inline;
  }

  .others {
    color: var(--chalk-soft);
  }

  /* A small screen has no room for it, and says the same beside the seed. */
  .hint .note {
    display: none;
    color: var(--sky);
  }

  @media (orientation: landscape) {
    section {
      align-content: start;
      padding-top: 0.5rem;
    }
  }

  @media (min-width: 40rem) and (min-height: 37.5rem) {
    section {
      font-size: 1.125rem;
    }
  }

  @media (orientation: landscape) and (min-width: 60rem) and (min-height: 37.5rem) {
    .hint,
    .notice {
      padding: 0.7em 1em;
      line-height: 1.4;
    }

    .hint p,
    .hint .note {
      display: block;
    }

    p b {
      display: block;
      font-size: 1.15em;
    }
  }
</style>
