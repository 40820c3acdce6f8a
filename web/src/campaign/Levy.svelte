<!-- @component Picks a force from the register. The server checks it, and a refusal loses nothing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Campaign } from "./campaign.svelte";
  import type { Levy, Vessel } from "./types";
  import Vessels from "./Vessels.svelte";

  const { campaign, levy }: { campaign: Campaign; levy: Levy } = $props();

  const suggested = () => [...(levy.command.ships as string[])];

  let ships = $state.raw(untrack(suggested));

  const total = $derived(ships.reduce((sum, id) => sum + levy.points[id], 0));
  const has = ({ id }: Vessel) => ships.includes(id);

  function toggle(unit: Vessel[]): void {
    const others = ships.filter((id) => !unit.some((ship) => ship.id === id));
    ships = unit.every(has) ? others : [...others, ...unit.map(({ id }) => id)];
  }
</script>

{#each levy.units as [title, unit], n (n)}
  <div>
    <label>
      <input type="checkbox" checked={unit.every(has)} indeterminate={unit.some(has) && !unit.every(has)} onchange={() => toggle(unit)} />
      <h4>{title}</h4>
    </label>
    <Vessels {campaign} ships={unit}>
      {#snippet before(ship)}
        <input type="checkbox" aria-label={ship.name} checked={has(ship)} onchange={() => toggle([ship])} />
      {/snippet}
    </Vessels>
  </div>
{/each}
<footer class="row">
  <b class={{ over: total > levy.budget }} aria-live="polite">{total} of {levy.budget}</b>
  <button class="quiet" onclick={() => (ships = suggested())}>Suggest</button>
  <button class="primary" aria-busy={campaign.busy} onclick={() => campaign.play({ ...levy.command, ships })}>Send this force</button>
</footer>

<style>
  label {
    display: flex;
    min-height: 28px;
    align-items: center;
    gap: 8px;
  }
  input {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
  }
  footer {
    position: sticky;
    bottom: -14px;
    margin-bottom: -14px;
    padding: 10px 0;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  b {
    flex: 1;
  }
  .over {
    color: var(--danger);
  }
</style>
