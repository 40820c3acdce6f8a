<!-- @component The classes that the scenario allows, a faction at a time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClassData } from "../api/types";
  import ClassCard from "./ClassCard.svelte";
  import type { Draft } from "./draft.svelte";
  import { SIDES, sideName } from "./words";

  const { draft }: { draft: Draft } = $props();

  let chosen = $state(untrack(() => draft.sides.a.ships[0]?.data.faction));

  const allowed = $derived(draft.catalogue.classes.filter((data) => draft.scenario.classes.includes(data.name)));
  const factions = $derived([...new Set(allowed.map((data) => data.faction))]);
  const faction = $derived(factions.includes(chosen) ? chosen : factions[0]);
  const fields = (side: "a" | "b") => draft.sides[side].ships.some((ship) => ship.data.faction === faction);
  const paint = $derived(fields("b") && !fields("a") ? "b" : "a");

  const adds = (data: ClassData) =>
    SIDES.map((to) => ({
      text: sideName(to),
      label: `Add ${data.name} to ${sideName(to)}`,
      paint: to,
      onclick: () => draft.sides[to].add(data),
    }));
</script>

<section aria-label="Shipyard">
  <header>
    <h2>Shipyard</h2>
    <div role="group" aria-label="Faction">
      {#each factions as name (name)}
        <button type="button" aria-pressed={name === faction} onclick={() => (chosen = name)}>{name}</button>
      {/each}
    </div>
  </header>
  <div class="cards">
    {#each allowed.filter((data) => data.faction === faction) as data (data.name)}
      <ClassCard {data} side={paint} adds={adds(data)} />
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    min-height: 0;
    flex-direction: column;
    grid-area: shipyard;
    gap: 10px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    margin: 0;
    font-size: 17px;
  }
  button {
    padding-inline: clamp(6px, 0.8vw, 18px);
    border-color: transparent;
    border-bottom-width: 3px;
    border-radius: 5px 5px 0 0;
    background: none;
    color: var(--muted);
  }
  button[aria-pressed="true"] {
    border-bottom-color: var(--accent);
    background: var(--raised);
    color: var(--text);
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(232px, 1fr));
    gap: 10px;
    overflow-y: auto;
  }
</style>
