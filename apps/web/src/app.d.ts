import type { Stack } from "$lib/routing.svelte";

declare global {
  namespace App {
    interface PageState {
      stack?: Stack;
    }
  }
}
