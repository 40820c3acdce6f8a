<script lang="ts">
  import type { Moment, Playback } from "../game/playback.svelte";
  import { isTold } from "../game/scenes";
  import RollLine from "./RollLine.svelte";

  const PAGE = 150;

  let { playback }: { playback: Playback<Moment> } = $props();

  let shown = $state(PAGE);
  const told = $derived(
    playback.events
      .slice(0, playback.cursor)
      .filter(isTold)
      // A phase in which nothing happened needs no heading.
      .filter((event, i, all) => event.kind !== "phase" || !["phase", "turn"].includes(all[i + 1]?.kind)),
  );
</script>

<!-- A scrolling area needs the focus to be scrolled by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="log" role="log" aria-label="Battle log" tabindex="0">
  <div>
    {#if told.length > shown}
      <button class="quiet" onclick={() => (shown += 4 * PAGE)}>Show earlier</button>
    {/if}
    {#each told.slice(-shown) as event (event)}
      {#if event.kind === "turn"}
        <h3>{event.text}</h3>
      {:else if event.kind === "phase"}
        <h4>{event.text}</h4>
      {:else}
        <div class="entry" data-kind={event.kind}>
          {event.text}
          {#each event.rolls as roll, i (i)}<RollLine {roll} kind={event.kind} />{/each}
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  /* A reversed column stays at its newest line unless the reader has scrolled away. */
  .log {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    padding: 4px 12px 8px;
    font-size: 13px;
    outline-offset: -2px;
  }
  .log > div {
    margin-bottom: auto;
  }
  h3 {
    margin: 12px 0 2px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    color: var(--accent);
    font: 600 13px var(--display);
  }
  h4 {
    margin: 8px 0 0;
  }
  .entry {
    margin-top: 5px;
    color: #c5cedb;
  }
  [data-kind="critical"],
  [data-kind="crippled"],
  [data-kind="wrecked"],
  [data-kind="hulk"],
  [data-kind="destroyed"],
  [data-kind="explosion"],
  [data-kind="result"] {
    color: #ffd9a8;
    font-weight: 600;
  }
</style>
