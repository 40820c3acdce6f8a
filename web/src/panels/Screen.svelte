<!-- The layout that the battle and its replay share. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import "./panels.css";

  let { busy = false, ...areas }: { busy?: boolean } & Record<"top" | "plot" | "prompt" | "card" | "log", Snippet> =
    $props();
</script>

<main class="screen" aria-busy={busy}>
  <div class="top">{@render areas.top()}</div>
  <div class="plot">{@render areas.plot()}</div>
  <div class="prompt">{@render areas.prompt()}</div>
  <div class="card">{@render areas.card()}</div>
  <div class="log">{@render areas.log()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template:
      "top top top" auto
      "log plot card" minmax(0, 1fr)
      "log prompt card" auto
      / 264px minmax(0, 1fr) 330px;
    gap: 1px;
    height: 100dvh;
    overflow: hidden;
    background: var(--line);
    overflow-wrap: break-word;
  }
  main > div {
    min-height: 0;
    background: var(--panel);
  }
  .top {
    grid-area: top;
  }
  .plot {
    position: relative;
    grid-area: plot;
  }
  .prompt {
    grid-area: prompt;
  }
  .card {
    position: relative;
    grid-area: card;
  }
  .log {
    display: flex;
    flex-direction: column;
    grid-area: log;
    /* A long log must not stretch the rows that it spans. */
    contain: size;
  }
  @media (max-width: 1279px) {
    main {
      grid-template:
        "top top" auto
        "plot card" minmax(0, 1fr)
        "plot log" 110px
        "prompt log" auto
        / minmax(0, 1fr) 330px;
    }
  }
  @media (max-width: 1279px) and (orientation: portrait) {
    main {
      grid-template:
        "top top" auto
        "plot plot" minmax(0, 1fr)
        "prompt prompt" auto
        "log card" 34%
        / minmax(0, 2fr) minmax(0, 3fr);
    }
  }
</style>
