<!-- A star fort's four small sheets. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import { colour } from "../game/board";
  import { count, sentence } from "../game/words";
  import Pips from "./Pips.svelte";

  let { ship }: { ship: ShipCard } = $props();
</script>

<div class="sheets">
  {#each ship.quadrants as quadrant (quadrant.name)}
    <article class={{ wrecked: !quadrant.hits }} aria-label="{sentence(quadrant.name)} quadrant">
      <p><b>{sentence(quadrant.name)}</b><span>{quadrant.hits}/{quadrant.starting_hits}</span></p>
      {#if quadrant.hits}
        <p style:color={colour(ship.side)}><Pips left={quadrant.hits} of={quadrant.starting_hits} label="hits" /></p>
        <p style:color="#9fe3ff">
          <Pips left={quadrant.shields} of={quadrant.starting_shields} label="shields" round />
          <small>{count(quadrant.turrets, "turret")}</small>
        </p>
        {#each quadrant.weapons as { name, range, ready, strength, note }, i (i)}
          <p class={{ muted: !ready }} title={note}>
            <span>{name}{#if range}<small>&nbsp;{range} cm</small>{/if}</span><span>{ready}/{strength}</span>
          </p>
        {/each}
        {#if quadrant.order}<p class="order">{quadrant.order_name}</p>{/if}
        {#if quadrant.crippled}<p class="bad">Crippled</p>{/if}
        {#each quadrant.criticals as { name, effect }, i (i)}<p class="bad" title={effect}>{name}</p>{/each}
      {:else}
        <p>Wreckage, which counts as an asteroid field.</p>
      {/if}
    </article>
  {/each}
</div>

<style>
  .sheets {
    --pip: 8px;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 5px;
  }
  article {
    padding: 4px 7px 5px;
    border: 1px solid var(--line);
    border-radius: 5px;
  }
  .wrecked {
    border-style: dashed;
    color: var(--muted);
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 15px;
  }
  small {
    color: var(--muted);
    font-size: 12px;
  }
  .order {
    color: var(--accent);
  }
  .bad {
    color: var(--danger);
  }
</style>
