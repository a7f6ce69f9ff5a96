import type { Trail } from "$lib/routing.svelte";

declare global {
  namespace App {
    interface PageState {
      trail?: Trail;
    }
  }
}
