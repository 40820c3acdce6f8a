<!-- @component A position on the table, with lines for the `commands` that have a target. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Board, Command } from "../api/types";
  import { locate } from "../game/board";
  import { line } from "../game/geometry";
  import { Playback } from "../game/playback.svelte";
  import "../panels/panels.css";
  import { Camera } from "../plot/camera.svelte";
  import Plot from "../plot/Plot.svelte";
  import Reticle from "../plot/Reticle.svelte";

  const { board, commands }: { board: Board; commands: Command[] } = $props();

  const playback = new Playback<Board>(({ ships }) => ships);
  playback.boards = [untrack(() => board)];
  const camera = new Camera(() => playback.board);

  const attacks = $derived(
    commands.flatMap((command) => {
      if (!("ship" in command && "target" in command && command.ship && command.target)) return [];
      const [from, to] = [locate(board, command.ship), locate(board, command.target)];
      return from && to ? [{ path: line([from, to]), target: command.target }] : [];
    }),
  );
</script>

<div>
  <Plot {playback} {camera} ontap={() => {}}>
    {#each attacks as { path, target }, n (n)}
      <path class="hair" d={path} stroke="var(--accent)" stroke-width="1.5" stroke-dasharray="5 4" />
      <Reticle {board} id={target} unit={camera.unit} strong />
    {/each}
  </Plot>
</div>

<style>
  div {
    display: grid;
    min-height: 380px;
    border: 1px solid var(--line);
    border-radius: 8px;
    overflow: hidden;
  }
</style>
