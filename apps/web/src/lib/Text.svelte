<!--
@component
Text that changes. Each value gets a new element: a page translator takes the text nodes away, so
editing them would show nothing, and centred text that is edited in place is seen to shift.
-->
<script lang="ts">
  let { value }: { value: string | number | undefined } = $props();
  const text = $derived(value);
</script>

{#key text}<span>{text}</span>{/key}
