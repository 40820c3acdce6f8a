<!-- Lines to what can be shot at from a place, each with its chance of damage. -->
<script lang="ts">
  import type { Board, Point, ShotPreview } from "../api/types";
  import { locate } from "../game/board";
  import { line } from "../game/geometry";
  import { percent } from "../game/words";
  import Reticle from "./Reticle.svelte";

  interface Props {
    board: Board;
    from: Point;
    shots: ShotPreview[];
    unit: number;
    target?: string;
  }
  let { board, from, shots, unit, target = "" }: Props = $props();

  const MOST = 6;
  /** In a crowd only the best shots are drawn. The card lists them all. */
  const drawn = $derived(
    shots
      .filter((shot) => !shot.ban)
      .sort((a, b) => +(b.target in board.ships) - +(a.target in board.ships) || b.expected - a.expected)
      .filter((shot, i) => i < MOST || shot.target === target),
  );
</script>

{#each drawn as shot (shot.target)}
  {const strong = $derived(shot.target === target)}
  <path
    class="hair"
    d={line([from, locate(board, shot.target) ?? from])}
    stroke="var(--accent)"
    stroke-width={strong ? 1.5 : 1}
    stroke-dasharray={strong ? null : "2 4"}
    stroke-opacity={strong ? 0.85 : 0.55}
  />
  <Reticle {board} id={shot.target} {unit} {strong} label={percent(shot.chance)} />
{/each}
