<!-- Lines to everything that can be shot at from a place, each with its chance of damage. -->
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
</script>

{#each shots.filter((shot) => !shot.ban) as shot (shot.target)}
  {const strong = $derived(shot.target === target)}
  <path
    class="hair"
    d={line([from, locate(board, shot.target) ?? from])}
    stroke="var(--accent)"
    stroke-width={strong ? 1.5 : 1}
    stroke-dasharray={strong ? null : "2 4"}
    opacity={strong ? 0.85 : 0.55}
  />
  <Reticle {board} id={shot.target} {unit} {strong} label={percent(shot.chance)} />
{/each}
