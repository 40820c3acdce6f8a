<!-- @component A ship of a new game's fleet. It opens to show its name, squadron, commander and options. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import type { DraftShip } from "./fleet.svelte";
  import Outfit from "./Outfit.svelte";
  import Portrait from "./Portrait.svelte";

  const { ship, side, onremove }: { ship: DraftShip; side: Side; onremove: () => void } = $props();

  let open = $state(false);
</script>

<li>
  <button class="quiet ship" aria-expanded={open} onclick={() => (open = !open)}>
    <Portrait data={ship.data} {side} />
    <span class="what"><b>{ship.data.name}</b> <span class="muted">{ship.outfit}</span></span>
    <span class="muted">{ship.report?.points ?? ship.data.points} pts {open ? "▴" : "▾"}</span>
  </button>
  <button class="quiet remove" aria-label="Remove {ship.name.trim() || ship.data.name}" onclick={onremove}>×</button>
  {#if open}
    <Outfit {ship} squadrons="squadrons-{side}" />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border-bottom: 1px solid var(--raised);
  }
  .ship {
    display: grid;
    min-height: 44px;
    grid-template-columns: 56px minmax(0, 1fr) auto;
    padding: 2px 0 2px 8px;
    line-height: 1.15;
    text-align: left;
  }
  .what > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .what .muted {
    font-size: 12.5px;
  }
  .remove {
    padding: 0;
    color: var(--muted);
    font-size: 22px;
  }
</style>
