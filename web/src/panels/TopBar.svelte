<script lang="ts">
  import type { Snippet } from "svelte";
  import { colour } from "../game/board";
  import { sentence } from "../game/words";
  import { links } from "../router.svelte";

  interface Props {
    board: {
      turn: number;
      turns: number;
      phase: string;
      side: string;
      sides: Record<string, { name: string; faction: string; score: number }>;
    };
    sequence?: string[];
    children: Snippet;
  }
  let { board, sequence = ["movement", "shooting", "ordnance", "end"], children }: Props = $props();

  const phases = $derived(board.phase === "deployment" ? [board.phase] : sequence);
</script>

<header>
  <a class="button quiet home" href={links.start} aria-label="High Orbit: all battles">
    <img src="/icon.svg" alt="" /><span>High Orbit</span>
  </a>
  <p class="turn">
    {#if board.phase !== "deployment"}<b>Turn {board.turn}{board.turns ? ` of ${board.turns}` : ""}</b>{/if}
    <span style:color={colour(board.side)}>{board.sides[board.side].name}</span>
  </p>
  <ol aria-label="Phases" style:--side={colour(board.side)}>
    {#each phases as phase (phase)}<li aria-current={phase === board.phase && "step"}>{sentence(phase)}</li>{/each}
  </ol>
  <p class="score" aria-label="Score">
    {#each Object.entries(board.sides) as [side, fleet] (side)}
      <span style:color={colour(side)}><small>{sentence(fleet.faction)}</small> <b>{fleet.score}</b></span>
    {/each}
  </p>
  {@render children()}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 8px 5px 0;
    white-space: nowrap;
  }
  .home {
    color: var(--accent);
    font: 600 16px var(--display);
  }
  img {
    width: 24px;
  }
  p {
    display: flex;
    gap: 10px;
  }
  .turn {
    min-width: 0;
    margin-left: auto;
  }
  .turn span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  ol {
    display: flex;
    margin: 0 auto 0 4px;
    padding: 0;
    list-style: none;
    font-size: 14px;
  }
  li {
    padding: 4px 10px;
    border-bottom: 2px solid var(--line);
    color: var(--muted);
  }
  [aria-current="step"] {
    border-color: var(--side);
    background: var(--raised);
    color: var(--text);
    font-weight: 600;
  }
  .score {
    margin-right: 8px;
  }
  .score b {
    font-size: 18px;
  }
  @media (max-width: 1100px) {
    .home span {
      display: none;
    }
  }
  @media (max-width: 900px) {
    li:not([aria-current="step"]) {
      display: none;
    }
  }
  @media (max-width: 640px) {
    header {
      flex-wrap: wrap;
    }
  }
</style>
