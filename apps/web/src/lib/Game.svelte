<script lang="ts">
  import { afterNavigate } from "$app/navigation";
  import type { Controller } from "@poker-dice/controller";
  import { onDestroy, onMount, tick, untrack } from "svelte";
  import Splash from "./Splash.svelte";
  import { focusDefault, noticeKey, restoreFocus, keepDefaultFocus } from "./input/focus";
  import { mayRepeat, isTableKey, nameOfKey, playKey } from "./input/keys";
  import { ignoreDoublePresses } from "./input/double-press";
  import Progress from "./Progress.svelte";
  import MenuBar from "./menu/MenuBar.svelte";
  import Pages from "./pages/Pages.svelte";
  import { followHistory } from "./routing.svelte";
  import { notLoaded, setSend, type Send } from "./send";
  import { RollAnimation } from "./table/roll-animation.svelte";
  import Table from "./table/Table.svelte";

  let { controller }: { controller: Controller } = $props();
  const view = $derived($controller);
  const hasSound = $derived(view.options.sound);
  let menuBar = $state<MenuBar>();
  let sound: typeof import("./sound") | undefined;
  let keys: Promise<unknown> = Promise.resolve();

  /** What the live region is to say next. A new object says the same words again. */
  let speech = $state.raw({ text: "" });

  const animation = new RollAnimation((views) => {
    const text = views
      .flatMap(({ late, announcement, cheer }) => late ?? [announcement, cheer])
      .filter(Boolean)
      .join(" ");
    if (text || views.some(({ late }) => late === undefined)) speech = { text };
    for (const each of views) if (each.options.sound) sound?.playSounds(each);
  });
  onDestroy(untrack(() => controller.subscribe((next) => animation.follow(next))));

  const send: Send = (command) => {
    const sent = controller.send(command);
    return command.type === "roll" ? animation.leapFor(sent) : sent;
  };
  setSend(send);
  followHistory(() => view, send, {
    isOpen: () => view.closed || Boolean(menuBar?.isShown()),
    close: () => (view.closed ? send({ type: "close" }) : menuBar?.close()),
  });
  onMount(() =>
    ignoreDoublePresses((event) => menuBar?.isShown() || mayRepeat(nameOfKey(event) ?? "", view)),
  );
  // Kit gives the focus to the body first.
  afterNavigate(() => focusDefault({ focusVisible: false }));

  $effect(() => {
    if (!view.page) restoreFocus();
  });

  $effect(() => {
    if (hasSound)
      import("./sound").then(
        (module) => (sound = module),
        () => send(notLoaded("The sound")),
      );
  });

  /** Keys typed ahead wait for the moves before them, so each meets the table it was meant for. */
  function enqueue(act: () => unknown): void {
    keys = keys
      .then(() => controller.idle())
      .then(tick)
      .then(act);
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = nameOfKey(event);
    if (!key || view.closed) return;
    noticeKey(event);
    if (key === "F10") {
      event.preventDefault();
      enqueue(() => view.page && send({ type: "close" }));
      enqueue(() => menuBar?.toggle());
    } else if (!view.page) {
      if (menuBar?.takes(key) || isTableKey(key, view)) event.preventDefault();
      enqueue(() => {
        if (view.page || view.closed) return;
        if (menuBar?.takes(key)) menuBar.onKey(key);
        else playKey(key, view, send);
      });
    } else if (key === "Esc") {
      event.preventDefault();
      // Safari has ended the composition by now, and tells of it only by this code.
      if (!event.isComposing && event.keyCode !== 229) void send({ type: "back" });
    }
  }

  /** Always a new node, so that the same words are said again. */
  function announce(region: Element): void {
    region.replaceChildren(speech.text);
  }
</script>

<svelte:window {onkeydown} onmousedown={keepDefaultFocus} />

{#if view.closed}
  <Splash
    title="Poker Dice is closed"
    text={view.unsaved
      ? "Closing this tab will lose your game, as it could not be saved."
      : "Your game is saved. You can close this tab."}
    action="Back to the game"
    onclick={() => send({ type: "close" })}
  />
{:else}
  <MenuBar {view} bind:this={menuBar} />
  <Table {view} {animation} />
  <Pages {view} />
{/if}

<Progress />
<div class="visually-hidden" role="status" {@attach announce}></div>
