<!-- @component The chosen ship: its data sheet as fitted, and all that can be changed about it. -->
<script lang="ts">
  import ClassCard from "../lobby/ClassCard.svelte";
  import Outfit from "../lobby/Outfit.svelte";
  import type { Workbench } from "./workbench.svelte";

  const { bench }: { bench: Workbench } = $props();

  const ship = $derived(bench.selected);
  const sisters = $derived(
    (bench.groups.find(({ key, ships }) => key && ship && ships.includes(ship))?.ships ?? []).filter(
      (other) => other.data.name === ship?.data.name && !other.commander,
    ),
  );
  const options = $derived((ship?.commander ? ship.report?.without_commander : ship?.options) ?? []);
</script>

<section aria-label="Chosen ship">
  {#if ship}
    {#key ship}
      <ClassCard data={ship.report?.sheet ?? ship.data} side="a" />
      <Outfit {ship} squadrons="squadrons" />
    {/key}
    <button onclick={() => bench.duplicate(ship)}>Add another like it</button>
    {#if sisters.some((other) => other.options.toSorted().join() !== options.toSorted().join())}
      <button onclick={() => sisters.forEach((other) => (other.options = options))}>Fit its squadron's sisters alike</button>
    {/if}
    <datalist id="squadrons">
      {#each bench.groups.filter(({ key }) => key) as { key, ships } (key)}<option>{ships[0].squadron}</option>{/each}
    </datalist>
  {:else}
    <p class="muted">A ship's name, commander and options are set here.</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
    overflow-y: auto;
  }
  section :global(.outfit) {
    padding: 2px;
  }
  p {
    margin: 40px;
    text-align: center;
  }
</style>
