<script lang="ts">
  import "@fontsource-variable/figtree/wght.css";
  import "@fontsource/kalam/latin-700.css";
  import "../app.css";
  import type { LayoutProps } from "./$types";

  let { children }: LayoutProps = $props();
</script>

{@render children()}
