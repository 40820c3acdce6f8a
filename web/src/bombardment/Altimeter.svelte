<!-- @component The key to the altitude marks. Each level is a button that fades its pieces out and in. -->
<script lang="ts">
  import { colour } from "../game/board";
  import Rungs from "./Rungs.svelte";
  import { LEVELS, type Piece } from "./siege.svelte";
  import type { Sight } from "./sight.svelte";

  let { sight, pieces }: { sight: Sight; pieces: Piece[] } = $props();

  const tally = (level: number, side: string) =>
    pieces.filter((piece) => piece.level === level && piece.side === side && piece.kind !== "missiles").length;
</script>

<div role="group" aria-label="Levels shown">
  {#each [3, 2, 1, 0] as level (level)}
    <button
      aria-label={LEVELS[level]}
      aria-pressed={!sight.faded[level]}
      title="Fade this level out or in. With Shift, show it alone."
      onclick={(event) => sight.filter(level, event.shiftKey)}
    >
      <svg viewBox="-7 -9 14 18" aria-hidden="true"><Rungs {level} /></svg>
      <span>{LEVELS[level].replace("osphere", ".")}</span>
      {#each ["a", "b"] as side (side)}<b style:color={colour(side)}>{tally(level, side) || "–"}</b>{/each}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    padding: 3px 8px;
    background: #04070c;
  }
  button {
    min-height: calc(var(--target) - 6px);
    gap: 6px;
    padding: 0 9px 0 6px;
    background: var(--panel);
    font-size: 13px;
  }
  svg {
    width: 15px;
  }
  [aria-pressed="false"] {
    border-style: dashed;
    color: var(--muted);
  }
  [aria-pressed="false"] span {
    text-decoration: line-through;
  }
</style>
