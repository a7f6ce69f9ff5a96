<script lang="ts">
  import type { Page } from "@poker-dice/controller";
  import { getSend } from "../send";

  let { field }: { field: NonNullable<Page["field"]> } = $props();
  const send = getSend();
  const suggestion = $derived(field.suggestion);
  let input: HTMLInputElement;

  $effect(() => void (input.value = suggestion ?? ""));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void send({ ...field.command, text: input.value });
  }
</script>

<form {onsubmit}>
  <label>
    {field.label}
    <input bind:this={input} autocomplete="off" autocapitalize="none" spellcheck="false" />
  </label>
  <button class="button primary">{field.submit}</button>
</form>

<style>
  form {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }

  label {
    flex: 1;
    font-weight: 600;
  }

  input {
    width: 100%;
    height: 2.75rem;
    margin-top: 0.25rem;
    padding: 0 0.75rem;
    border: 1px solid var(--ink-soft);
    border-radius: 0.625rem;
    font: inherit;
    color: inherit;
    background: var(--paper-shade);
  }
</style>
