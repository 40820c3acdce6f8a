<!-- @component The fleet builder: the list's ships, the fleet, and the ship that is being fitted out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Logo from "../art/Logo.svelte";
  import Alert from "../lobby/Alert.svelte";
  import { LONGEST_NAME } from "../lobby/draft.svelte";
  import FileOpener from "../lobby/FileOpener.svelte";
  import { messageOf } from "../lobby/words";
  import { go, links } from "../router.svelte";
  import Dock from "./Dock.svelte";
  import ImportReport from "./ImportReport.svelte";
  import { fleetApi, keepReading, readFleet, readings } from "./library";
  import Muster from "./Muster.svelte";
  import Shelves from "./Shelves.svelte";
  import Tally from "./Tally.svelte";
  import type { Workbench } from "./workbench.svelte";

  const { bench }: { bench: Workbench } = $props();

  let problem = $state("");
  let reading = $state.raw(untrack(() => readings.get(bench.id)));

  const empty = $derived(!bench.ships.length);

  $effect(() => void bench.check("", []));
  $effect(() => {
    const [now] = [JSON.stringify(bench.fleet()), bench.budget];
    untrack(() => bench.changed(now));
  });

  async function attempt(work: () => Promise<unknown>, failure = ""): Promise<void> {
    problem = "";
    await work().catch((error) => (problem = `${failure} ${messageOf(error)}`.trim()));
  }

  async function leave(link: string): Promise<void> {
    await bench.save();
    if (!bench.unsaved) go(link);
  }

  /** Classes alone join this fleet. Anything with ships becomes a fleet of its own. */
  function open([file]: File[]): void {
    attempt(async () => {
      const read = await readFleet(file);
      if (read.fleet.ships.length) await leave(await keepReading(read));
      else bench.addClasses(read.fleet.classes);
    }, `Could not import ${file.name}.`);
  }

  async function download(): Promise<void> {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([await fleetApi.file(bench.fleet())], { type: "application/toml" }));
    link.download = `${bench.name.trim() || "fleet"}.toml`;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  const saveCopy = async () => go(links.fleet((await fleetApi.add(bench.fleet(), bench.budget)).id));

  function closeReport(): void {
    readings.delete(bench.id);
    reading = undefined;
  }
</script>

<svelte:window onbeforeunload={(event) => (bench.saving || bench.unsaved) && event.preventDefault()} />

<main>
  <header>
    <Logo size={30} />
    <input class="name" aria-label="Fleet name" placeholder="Name your fleet" maxlength={LONGEST_NAME} bind:value={bench.name} />
    <select aria-label="Fleet list" bind:value={bench.list}>
      {#each bench.lists as { id, name, faction } (id)}<option value={id}>{name} ({faction})</option>{/each}
    </select>
    <span class="muted state">{bench.unsaved ? "Not saved" : bench.saving ? "Saving…" : "Saved"}</span>
    <button disabled={!bench.history.length} onclick={() => bench.undo()}>Undo</button>
    <FileOpener label="Import" what="a roster, a fleet file or your own classes" onfiles={open} />
    <button disabled={empty} onclick={() => attempt(download)}>Export</button>
    <button disabled={empty} onclick={() => leave(links.fleet(bench.id, "/sheets"))}>Sheets</button>
    <button class="primary" disabled={empty} onclick={() => leave(links.fleet(bench.id, "/battle"))}>To battle</button>
    <button class="quiet" onclick={() => leave(links.fleets)}>All fleets</button>
  </header>
  <Shelves {bench} />
  <section aria-label="Fleet">
    {#if reading}<ImportReport {reading} onclose={closeReport} />{/if}
    <Muster {bench} />
    <Alert message={bench.unsaved || problem} />
    {#if bench.unsaved}<button onclick={() => attempt(saveCopy)}>Save as a new fleet</button>{/if}
    <Tally {bench} onfill={(afresh) => attempt(() => bench.fill(afresh))} />
  </section>
  <Dock {bench} />
</main>

<style>
  main {
    display: grid;
    max-width: 1800px;
    height: 100dvh;
    min-height: 560px;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1.45fr) minmax(0, 1.35fr) minmax(0, 1fr);
    gap: 10px 14px;
    margin: auto;
    padding: 10px 16px 12px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 8px;
  }
  header .name {
    min-width: 200px;
    flex: 1;
    border-color: transparent transparent var(--line);
    border-radius: 0;
    background: none;
    font: 600 22px var(--display);
  }
  .state {
    width: 64px;
    font-size: 13px;
    text-align: center;
  }
  section {
    display: flex;
    min-height: 0;
    flex-direction: column;
    border: 1px solid var(--line);
    border-top: 3px solid var(--accent);
    border-radius: 8px;
    background: var(--panel);
  }

  @media (max-width: 1000px) {
    main {
      height: auto;
      grid-template: auto / repeat(auto-fit, minmax(300px, 1fr));
    }
    main > :global(section) {
      max-height: 80dvh;
    }
  }
</style>
