<!--
@component
Text that changes. Each value gets a new node: a page translator takes the text nodes away, so
editing them would show nothing, and centred text that is edited in place is seen to shift.
-->
<script lang="ts">
  let { value }: { value: string | number | undefined } = $props();
  const text = $derived(String(value ?? ""));
</script>

{#key text}<span>{text}</span>{/key}
