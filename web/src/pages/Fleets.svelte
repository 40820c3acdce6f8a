<!-- @component The saved fleets, and the ways to start another. -->
<script lang="ts">
  import { api } from "../api/client";
  import Logo from "../art/Logo.svelte";
  import FleetPicture from "../fleets/FleetPicture.svelte";
  import Frame from "../fleets/Frame.svelte";
  import { FLEET_FILES, fleetApi, importFleet, titleOf, type SavedFleet } from "../fleets/library";
  import Alert from "../lobby/Alert.svelte";
  import DeleteDialog from "../lobby/DeleteDialog.svelte";
  import FileOpener from "../lobby/FileOpener.svelte";
  import { counted, messageOf } from "../lobby/words";
  import { go, links } from "../router.svelte";

  let saved = $state.raw<SavedFleet[]>([]);
  let doomed = $state.raw<SavedFleet>();
  let problem = $state("");
  let busy = false;

  const refresh = async () => void (saved = await fleetApi.saved());
  const loading = Promise.all([api.catalogue(), fleetApi.lists(), refresh()]);

  async function attempt(work: () => Promise<unknown>, failure = ""): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, ""];
    await work().catch((error) => (problem = `${failure} ${messageOf(error)}`.trim()));
    busy = false;
  }

  const begin = (list: string) =>
    attempt(async () => go(links.fleet((await fleetApi.add({ name: "", list, ships: [], classes: [] })).id)));

  const copy = ({ fleet, budget }: SavedFleet) =>
    attempt(() => fleetApi.add({ ...fleet, name: `${titleOf(fleet).slice(0, 73)} (copy)` }, budget).then(refresh));

  function open([file, ...others]: File[]): void {
    if (others.length) problem = "Import one file at a time.";
    else attempt(async () => go(await importFleet(file)), `Could not import ${file.name}.`);
  }

  function settle(confirmed: boolean): void {
    const id = doomed?.id;
    doomed = undefined;
    if (confirmed && id) attempt(() => fleetApi.remove(id).finally(refresh));
  }
</script>

<Frame title="Fleets" {loading}>
  {#snippet page([{ classes }, lists])}
    <main>
      <header>
        <Logo size={30} />
        <h1>Fleets</h1>
        <span class="muted">Drop a BattleScribe or New Recruit roster anywhere on this page.</span>
        <FileOpener label="Import a fleet" what={FLEET_FILES} onfiles={open} />
        <a class="button quiet" href={links.start}>Back to start</a>
      </header>
      <Alert message={problem} />
      {#if saved.length}
        <h2>Your fleets</h2>
        <ul aria-label="Saved fleets">
          {#each saved as one (one.id)}
            {const { fleet } = $derived(one)}
            <li>
              <a class="button quiet card" href={links.fleet(one.id)}>
                <FleetPicture names={fleet.ships.map((ship) => ship.class)} classes={[...classes, ...fleet.classes]} />
                <b>{titleOf(fleet)}</b>
                <span class="muted">
                  {lists.find(({ id }) => id === fleet.list)?.name} · {counted(fleet.ships.length, "ship")} ·
                  <span class="points">{one.points} pts</span>
                </span>
              </a>
              <footer>
                {#if fleet.ships.length}<a class="button quiet" href={links.fleet(one.id, "/battle")}>To battle</a>{/if}
                <button class="quiet" aria-label="Copy {titleOf(fleet)}" onclick={() => copy(one)}>Copy</button>
                <button class="quiet" aria-label="Delete {titleOf(fleet)}" onclick={() => (doomed = one)}>Delete</button>
              </footer>
            </li>
          {/each}
        </ul>
      {/if}
      <h2>Start a new fleet</h2>
      <ul aria-label="Fleet lists">
        {#each lists.toSorted((one, other) => one.faction.localeCompare(other.faction)) as list (list.id)}
          <li>
            <button class="quiet card" onclick={() => begin(list.id)}>
              <FleetPicture names={list.shelves.slice(0, 2).flatMap(({ ships }) => ships.map((ship) => ship.class))} {classes} />
              <b>{list.name}</b>
              <span class="muted">{list.faction}</span>
            </button>
          </li>
        {/each}
      </ul>
    </main>
  {/snippet}
</Frame>
{#if doomed}
  <DeleteDialog what="fleet" name={titleOf(doomed.fleet)} detail="{doomed.points} pts" onanswer={settle} />
{/if}

<style>
  main {
    display: grid;
    max-width: 1400px;
    gap: 12px;
    margin: auto;
    padding: 10px 16px 32px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 23px;
    letter-spacing: 0.04em;
  }
  h2 {
    margin: 10px 0 0;
    font-size: 17px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 12px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  .card {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0;
    padding: 8px;
    border-radius: 8px;
    font-size: 14px;
    text-align: left;
  }
  b {
    margin-top: 8px;
    font: 600 17px var(--display);
    overflow-wrap: anywhere;
  }
  .points {
    color: var(--accent);
  }
  footer {
    display: flex;
    align-self: end;
    justify-content: end;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 14px;
  }
  footer a {
    margin-right: auto;
    color: var(--accent);
  }
</style>
