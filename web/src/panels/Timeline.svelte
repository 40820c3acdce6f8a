<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Moment, Playback } from "../game/playback.svelte";
  import { isTold } from "../game/scenes";
  import Icon from "./Icon.svelte";

  /** The `children` are a row of two cells, of which the second lies over the slider. */
  let { playback, children }: { playback: Playback<Moment>; children?: Snippet } = $props();

  const length = $derived(playback.events.length);
  const latest = $derived(playback.events.slice(0, playback.cursor).findLast(isTold));
  const marks = $derived(
    playback.boards.flatMap(({ turn, phase }, cursor, boards) => {
      const before = boards[cursor - 1];
      const starts = phase !== "deployment" && (before?.turn !== turn || before.phase === "deployment");
      return starts ? [{ turn, cursor }] : [];
    }),
  );

  function toggle() {
    if (playback.playing) return playback.pause();
    if (playback.cursor === length) playback.seek(0);
    playback.play();
  }

  function forward() {
    const next = playback.events.findIndex((event, i) => i >= playback.cursor && isTold(event));
    playback.play(next < 0 ? length : next + 1);
  }

  function back() {
    playback.seek(playback.events.findLastIndex((event, i) => i < playback.cursor - 1 && isTold(event)) + 1);
  }

  /** Says whether it used the key. */
  export function press(key: string): boolean {
    if (key === " ") toggle();
    else if (key === "arrowright") forward();
    else if (key === "arrowleft") back();
    else return false;
    return true;
  }
</script>

<section aria-label="Timeline">
  <p>{latest?.text ?? "The battle is about to begin."}</p>
  {@render children?.()}
  <div class="row">
    <button aria-label="Step back" onclick={back}><Icon name="previous" /></button>
    <button class="primary" aria-label={playback.playing ? "Pause" : "Play"} onclick={toggle}>
      <Icon name={playback.playing ? "pause" : "play"} />
    </button>
    <button aria-label="Step forward" onclick={forward}><Icon name="next" /></button>
  </div>
  <div class="track">
    <input
      type="range"
      aria-label="Moment of the battle"
      max={length}
      bind:value={() => playback.cursor, (cursor) => playback.seek(cursor)}
    />
    <div class="marks">
      {#each marks as { turn, cursor } (cursor)}
        <button
          class="quiet"
          style:left="{(100 * cursor) / length}%"
          aria-label="Turn {turn}"
          onclick={() => playback.seek(cursor)}>{turn}</button
        >
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: start;
    gap: 4px 20px;
    padding: 8px 20px 4px 12px;
  }
  p {
    grid-column: 1 / -1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input {
    display: block;
    width: 100%;
  }
  .marks {
    position: relative;
    height: var(--target);
    margin: -6px 8px 0;
  }
  .marks button {
    position: absolute;
    padding: 0;
    background: linear-gradient(var(--muted) 0 0) top / 1px 7px no-repeat;
    color: var(--muted);
    font-size: 13px;
    translate: -50%;
  }
</style>
