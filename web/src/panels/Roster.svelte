<!-- Both fleets at a glance. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { colour } from "../game/board";
  import { condition } from "../game/words";
  import Pips from "./Pips.svelte";

  interface Props {
    board: Board;
    current: string;
    ready?: string[];
    onpick: (id: string) => void;
  }
  let { board, current, ready = [], onpick }: Props = $props();
</script>

<nav aria-label="Fleets">
  {#each Object.entries(board.sides) as [side, fleet] (side)}
    <section style:color={colour(side)} aria-label={fleet.name}>
      <h4>{fleet.name}</h4>
      {#each Object.values(board.ships).filter((ship) => ship.side === side) as ship (ship.id)}
        {const lost = $derived(ship.status !== "active" && ship.status !== "undeployed")}
        <button
          class={["quiet", { lost }]}
          aria-current={ship.id === current}
          title={ship.name}
          onclick={() => onpick(ship.id)}
        >
          <span class="name">{ship.name}</span>
          <small>
            {#if !lost}
              <Pips left={ship.hits} of={ship.starting_hits} label="hits" />
            {:else}
              {condition(ship)}
            {/if}
            {#if ready.includes(ship.id)}<b>ready</b>{/if}
          </small>
        </button>
      {/each}
    </section>
  {/each}
</nav>

<style>
  nav {
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px;
    max-height: 50%;
    overflow-y: auto;
    padding: 8px 6px;
    border-bottom: 1px solid var(--line);
  }
  h4 {
    margin: 0 7px 2px;
    color: inherit;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 2px 6px;
    font-size: 13px;
    text-align: left;
    align-content: center;
  }
  button[aria-current="true"] {
    border-color: var(--muted);
    background: var(--raised);
  }
  .name,
  h4 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    color: var(--text);
  }
  .lost .name {
    color: var(--muted);
    text-decoration: line-through;
  }
  small {
    display: flex;
    gap: 4px;
    height: 14px;
    align-items: center;
    justify-content: space-between;
    font-size: 11px;
  }
  b {
    color: var(--accent);
  }
</style>
