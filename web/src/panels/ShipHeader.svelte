<!-- The top of a ship's card: who it is and how it stands. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import Silhouette from "../art/Silhouette.svelte";
  import { colour, isAwaited } from "../game/board";
  import { condition, count } from "../game/words";
  import { capitalised } from "../lobby/words";
  import Icon from "./Icon.svelte";
  import Pips from "./Pips.svelte";

  let { ship, onclose }: { ship: ShipCard; onclose?: () => void } = $props();
</script>

<header style:--side={colour(ship.side)}>
  <svg viewBox="-1.1 -1.45 2.2 2.9" aria-hidden="true">
    <Silhouette
      shipClass={ship.ship_class}
      faction={ship.faction}
      type={ship.type}
      status={ship.status}
      side={ship.side}
      radius={ship.quadrants.length ? 0.88 : 1}
      quadrants={ship.quadrants}
    />
  </svg>
  <div>
    <h2>{ship.name}</h2>
    <p class="muted">{ship.full_class}{ship.squadron && ` · ${ship.squadron}`}</p>
    {#if ship.commander || ship.rerolls}
      <p>★ {[ship.commander, count(ship.rerolls, "re-roll")].filter(Boolean).join(" · ")}</p>
    {/if}
    <p class="state">
      <span><Pips left={ship.hits} of={ship.starting_hits} label="hits" /> Hits {ship.hits}/{ship.starting_hits}</span>
      {#if ship.holofields}<span>{capitalised(ship.holofields)}</span>{/if}
      {#if ship.starting_shields && !ship.quadrants.length}
        {const label = $derived(ship.spores ? "spores" : "shields")}
        <span><Pips left={ship.shields} of={ship.starting_shields} {label} round /> {capitalised(label)}</span>
      {/if}
    </p>
    <p>
      {#if condition(ship)}<b class={isAwaited(ship) ? "badge" : "bad"}>{condition(ship)}</b>{/if}
      {#if ship.order && !ship.quadrants.length}<b>{ship.order_name}</b>{/if}
      {#each ship.badges as badge, i (i)}<b class="badge">{badge}</b>{/each}
      {#each ship.criticals as critical, i (i)}<b class="bad">{critical.name}</b>{/each}
    </p>
  </div>
  {#if onclose}<button class="quiet" aria-label="Close card" onclick={onclose}><Icon name="close" /></button>{/if}
</header>

<style>
  header {
    --pip: 7px;
    display: flex;
    align-items: start;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 48px;
    height: 64px;
    overflow: visible;
  }
  div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    margin: 0;
    color: var(--side);
    font-size: 17px;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 5px;
    font-size: 13px;
  }
  .state {
    column-gap: 12px;
  }
  .state :global([role="img"]) {
    color: var(--side);
  }
  b {
    margin-top: 3px;
    padding: 0 6px;
    border: 1px solid;
    border-radius: 3px;
    color: var(--accent);
    font-size: 12px;
  }
  .badge {
    color: var(--text);
  }
  .bad {
    color: var(--danger);
  }
  button {
    padding: 0;
  }
</style>
