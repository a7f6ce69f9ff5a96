<!-- @component The open page, if any. The code that draws pages is fetched for the first. -->
<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import { notLoaded, getSend } from "../send";
  import { scrollPositions, type ScrollPosition } from "./scroll-positions";

  let { view }: { view: View } = $props();
  const send = getSend();
  const isOpen = $derived(view.page !== undefined);
  let Dialog = $state<typeof import("./PageDialog.svelte").default>();
  let positions: readonly ScrollPosition[] = [];
  const position = $derived.by(() => {
    positions = scrollPositions(view, positions);
    return positions.at(-1);
  });

  async function load(): Promise<void> {
    try {
      Dialog = (await import("./PageDialog.svelte")).default;
    } catch {
      await send({ type: "close" });
      await send(notLoaded("That page"));
    }
  }

  $effect(() => {
    if (isOpen) void load();
  });
</script>

{#if position && view.page && Dialog}
  <Dialog {view} page={view.page} {position} />
{/if}
