<!-- @component The table as the HTML has it, before any script has run. Nothing on it can be pressed. -->
<script lang="ts">
  import type { View } from "@poker-dice/controller";
  import MenuBar from "./menu/MenuBar.svelte";
  import { setSend } from "./send";
  import { RollAnimation } from "./table/roll-animation.svelte";
  import Table from "./table/Table.svelte";

  let { view }: { view: View } = $props();
  setSend(async () => undefined);
</script>

<div class="skeleton" inert>
  <MenuBar {view} />
  <Table {view} animation={new RollAnimation(() => undefined)} />
</div>
