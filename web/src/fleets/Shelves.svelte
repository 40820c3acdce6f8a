<!-- @component The ships that the fleet's list offers, and the player's own classes. -->
<script lang="ts">
  import type { ClassData } from "../api/types";
  import ClassCard from "../lobby/ClassCard.svelte";
  import type { FleetShip } from "../lobby/fleet.svelte";
  import type { Workbench } from "./workbench.svelte";

  const OWN = "Your own";
  const EXAMPLE = '[[classes]]\nname = "Sabre"\nlike = "Sword"\npoints = 45\nspeed = 30';

  const { bench }: { bench: Workbench } = $props();

  let chosen = $state("");

  const names = $derived([...bench.fleetList.shelves.map(({ name }) => name), OWN]);
  const open = $derived(names.includes(chosen) ? chosen : names[0]);
  const wares = $derived.by((): { data: ClassData; points: number; offer: Partial<FleetShip> }[] => {
    const shelf = bench.fleetList.shelves.find(({ name }) => name === open);
    if (!shelf) return bench.classes.map((data) => ({ data, points: data.points, offer: {} }));
    return shelf.ships.flatMap((offer, n) =>
      bench.stock.filter(({ name }) => name === offer.class).map((data) => ({ data, points: shelf.points[n], offer })),
    );
  });

  function adds(data: ClassData, offer: Partial<FleetShip>) {
    const add = { text: "Add", label: `Add ${data.name}`, paint: "a" as const, onclick: () => bench.buy(data, offer) };
    if (data.type !== "escort" || !bench.ships.some((ship) => ship.data.name === data.name)) return [add];
    const label = `Start a new squadron with ${data.name}`;
    return [add, { ...add, text: "Squadron", label, onclick: () => bench.buy(data, offer, true) }];
  }
</script>

<section aria-label="Shipyard">
  <div role="group" aria-label="Kind of ship">
    {#each names as name (name)}
      <button class="quiet" aria-pressed={name === open} onclick={() => (chosen = name)}>{name}</button>
    {/each}
  </div>
  {#key open + bench.list}
    <div class="cards">
      {#each wares as { data, points, offer } (data.name)}
        <ClassCard data={{ ...data, points }} side="a" adds={adds(data, offer)} />
      {/each}
      {#if open === OWN}
        <div class="help muted">
          Write classes of your own in a TOML file, and import it or drop it here. They are kept with this fleet.
          <pre>{EXAMPLE}</pre>
        </div>
      {/if}
    </div>
  {/key}
</section>

<style>
  section {
    display: flex;
    min-height: 0;
    flex-direction: column;
    gap: 10px;
  }
  [role="group"] {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--line);
  }
  button {
    padding-inline: 8px;
    border-radius: 5px 5px 0 0;
    color: var(--muted);
    font-size: 14px;
  }
  button[aria-pressed="true"] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--text);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(228px, 1fr));
    gap: 10px;
    overflow-y: auto;
  }
  .help {
    grid-column: 1 / -1;
  }
  pre {
    padding: 10px;
    border-radius: 5px;
    background: var(--panel);
    color: var(--text);
  }
</style>
