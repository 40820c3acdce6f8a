<!-- @component Where a side's ships come from: a fleet list's default forces, a saved fleet or a file. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import ImportReport from "../fleets/ImportReport.svelte";
  import { findSaved, FLEET_FILES, readFleet, titleOf, type Reading } from "../fleets/library";
  import type { Draft } from "./draft.svelte";
  import { messageOf } from "./words";

  const FILE = "file";

  const { draft, side, attempt }: { draft: Draft; side: Side; attempt: (work: () => Promise<void>) => void } = $props();

  let picker: HTMLInputElement;
  let reading = $state.raw<Reading>();

  const fleet = $derived(draft.sides[side]);
  const lists = $derived(draft.library.lists.filter(({ faction }) => faction === fleet.faction));
  const usual = $derived(draft.catalogue.factions.find(({ name }) => name === fleet.faction)?.fleet_list);
  const saved = $derived(draft.library.saved.filter(({ fleet }) => fleet.ships.length));
  const chosen = $derived(fleet.source || fleet.list || lists.find(({ name }) => name === usual)?.id);

  function choose(id: string): void {
    if (lists.some((list) => list.id === id)) attempt(() => draft.chooseFaction(side, fleet.faction, id));
    else attempt(() => draft.chooseFleet(side, findSaved(saved, id).fleet, id));
  }

  function open(file?: File): void {
    if (!file) return;
    attempt(async () => {
      const read = await readFleet(file).catch((error) => Promise.reject(`Could not open ${file.name}. ${messageOf(error)}`));
      await draft.chooseFleet(side, read.fleet, FILE);
      reading = read;
    });
    picker.value = "";
  }

  /** A file may be dropped anywhere on the side's panel. */
  function dropZone(element: HTMLElement): () => void {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    for (const type of ["dragover", "drop"] as const) {
      element.closest("section")?.addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }
</script>

<select aria-label="Forces" bind:value={() => chosen, (id) => choose(id ?? "")} {@attach dropZone}>
  <optgroup label="Fleet lists">
    {#each lists as { id, name } (id)}<option value={id}>{name} list</option>{/each}
  </optgroup>
  {#if saved.length}
    <optgroup label="Saved fleets">
      {#each saved as { id, fleet, points } (id)}<option value={id}>{titleOf(fleet)}, {points} pts</option>{/each}
    </optgroup>
  {/if}
  {#if fleet.source === FILE}<option value={FILE} disabled>From a file</option>{/if}
</select>
<button title="Pick {FLEET_FILES}, or drop it on this side." onclick={() => picker.click()}>Import a fleet</button>
<input type="file" hidden bind:this={picker} onchange={() => open(picker.files?.[0])} />
{#if reading && reading.roster_points !== null && fleet.source === FILE}
  <ImportReport {reading} onclose={() => (reading = undefined)} />
{/if}

<style>
  select {
    padding-inline: 6px 0;
  }
</style>
