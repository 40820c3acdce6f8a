<!-- Both fleets at a glance, by squadron, with any ordnance that is ready first and the reserves last. -->
<script lang="ts">
  import type { Board, ShipCard } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import { colour } from "../game/board";
  import RosterEntry from "./RosterEntry.svelte";

  interface Props {
    board: Board;
    current?: string;
    ready?: string[];
    onpick: (id: string) => void;
  }
  let { board, current, ready = [], onpick }: Props = $props();

  const tight = $derived(Object.keys(board.ships).length > 14);
  const heading = (ship: ShipCard) =>
    ship.status === "reserve" ? `Reserve${ship.squadron && `: ${ship.squadron}`}` : ship.squadron;

  function groups(side: string): [string, ShipCard[]][] {
    const rank = (ship: ShipCard) => 2 * +(ship.status === "reserve") + +!!ship.squadron;
    const ships = Object.values(board.ships).filter((ship) => ship.side === side);
    const names = ships.toSorted((a, b) => rank(a) - rank(b)).map(heading);
    return names
      .filter((name, i) => names.indexOf(name) === i)
      .map((name) => [name, ships.filter((ship) => heading(ship) === name)]);
  }
</script>

<nav aria-label="Fleets">
  {#each Object.entries(board.sides) as [side, fleet] (side)}
    {const markers = $derived(Object.values(board.ordnance).filter((it) => it.side === side && ready.includes(it.id)))}
    <section style:color={colour(side)} aria-label={fleet.name}>
      <h4 title={fleet.name}>{fleet.name}</h4>
      {#if markers.length}
        <div class="group" role="group" aria-label="Ordnance">
          <h5>Ordnance ready</h5>
          {#each markers as { id, name, kind, craft, side, strength } (id)}
            <button aria-label={name} title={name} aria-current={id === current} onclick={() => onpick(id)}>
              <svg viewBox="-1.1 -1.1 2.2 2.2"><OrdnanceMarker {kind} {craft} {side} {strength} radius={1} /></svg>
            </button>
          {/each}
        </div>
      {/if}
      {#each groups(side) as [name, ships] (name)}
        {const chips = $derived(ships.every((ship) => ship.squadron && ship.starting_hits === 1))}
        <div class={{ group: name, chips }} role="group" aria-label={name || "Ships"}>
          {#if name}<h5 title={name}>{name}</h5>{/if}
          {#each ships as ship, i (ship.id)}
            <RosterEntry
              {ship}
              current={ship.id === current}
              ready={ready.includes(ship.id)}
              number={chips ? i + 1 : undefined}
              {tight}
              {onpick}
            />
          {/each}
        </div>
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
    max-height: 55%;
    overflow-y: auto;
    padding: 8px 6px;
    border-bottom: 1px solid var(--line);
  }
  h4,
  h5 {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h4 {
    margin: 0 7px 2px;
    color: inherit;
  }
  h5 {
    width: 100%;
    margin: 0;
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
  .group {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    margin: 4px 0 0 2px;
    padding-left: 4px;
    border-left: 1px solid color-mix(in srgb, currentColor 50%, transparent);
  }
  button {
    min-width: calc(var(--target) - 6px);
    min-height: calc(var(--target) - 6px);
    padding: 0;
  }
  [aria-current="true"] {
    border-color: var(--text);
  }
  svg {
    width: 22px;
  }
  @media (max-width: 1279px) and (orientation: landscape) {
    nav {
      --entry: 112px;
      display: flex;
      overflow: auto hidden;
      padding: 2px 6px;
    }
    section,
    div,
    .group {
      display: flex;
      flex: none;
      flex-wrap: nowrap;
      align-items: center;
      margin-top: 0;
    }
    h4 {
      display: none;
    }
    h5 {
      width: auto;
      max-width: 70px;
      margin-right: 4px;
      white-space: normal;
    }
  }
</style>
