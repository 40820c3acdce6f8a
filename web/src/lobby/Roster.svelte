<!-- @component One side of a new game: who commands it, and its ships. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Side } from "../api/types";
  import { LONGEST_NAME, type Draft } from "./draft.svelte";
  import FleetSelect from "./FleetSelect.svelte";
  import PlayerSelect from "./PlayerSelect.svelte";
  import ShipRow from "./ShipRow.svelte";
  import Shortfalls from "./Shortfalls.svelte";
  import { counted, sideName } from "./words";

  interface Props {
    draft: Draft;
    side: Side;
    /** The shipyard is open beside it. */
    narrow: boolean;
    attempt: (work: () => Promise<void>) => void;
  }
  const { draft, side, narrow, attempt }: Props = $props();

  let list: HTMLElement;

  const fleet = $derived(draft.sides[side]);
  const budget = $derived(draft.budget(side));
  const tooMany = $derived(fleet.ships.length > draft.scenario.most_ships);
  const subPlot = $derived(draft.catalogue.sub_plots.find(({ id }) => id === fleet.subPlot));
  const squadrons = $derived(new Set(fleet.ships.map((ship) => ship.squadron.trim()).filter(Boolean)));

  // Advice takes room from the list, which must not hide the ship that has just been added at its end.
  $effect(() => {
    const count = fleet.ships.length;
    const added = fleet.ships === shown.ships && count > shown.count;
    fleet.check(draft.scenario.id, draft.rules).then(async () => {
      await tick();
      if (added && count === fleet.ships.length) list?.scrollTo(0, list.scrollHeight);
    });
  });

  // A new fleet shows from its top, and a ship added to one is brought into view.
  let shown: { ships?: unknown; count: number } = { count: 0 };
  $effect(() => {
    if (fleet.ships !== shown.ships) list.scrollTop = 0;
    else if (fleet.ships.length > shown.count) list.scrollTop = list.scrollHeight;
    shown = { ships: fleet.ships, count: fleet.ships.length };
  });

  /** Keeps the keyboard's place in the list. */
  async function remove(index: number): Promise<void> {
    fleet.ships.splice(index, 1);
    await tick();
    const buttons = list.querySelectorAll<HTMLElement>(".remove");
    (buttons[Math.min(index, buttons.length - 1)] ?? list).focus();
  }
</script>

<section aria-label={sideName(side)} style:grid-area={side} style:--paint="var(--side-{side})">
  <header>
    <h2>{sideName(side)} <small>{draft.scenario.parts[side]}</small></h2>
    <input aria-label="Fleet name" placeholder="Fleet name" maxlength={LONGEST_NAME} bind:value={fleet.name} />
    <PlayerSelect {draft} {side} />
    <select aria-label="Faction" bind:value={() => fleet.faction, (to) => attempt(() => draft.chooseFaction(side, to))}>
      {#each draft.catalogue.factions as { name } (name)}<option>{name}</option>{/each}
    </select>
    {#if !narrow}<FleetSelect {draft} {side} {attempt} />{/if}
    {#if draft.subPlots && !narrow}
      <select aria-label="Sub-plot" bind:value={fleet.subPlot}>
        <option value="random">Roll a sub-plot</option>
        <option value="none">No sub-plot</option>
        {#each draft.catalogue.sub_plots as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <p class="muted">{subPlot?.summary}</p>
    {/if}
  </header>
  <div class="ships" tabindex="-1" bind:this={list}>
    {#if !fleet.ships.length}<p class="muted">No ships yet. Add some from the shipyard.</p>{/if}
    <ul>
      {#each fleet.ships as ship, index (ship)}<ShipRow {ship} {side} onremove={() => remove(index)} />{/each}
    </ul>
    <datalist id="squadrons-{side}">
      {#each squadrons as name (name)}<option>{name}</option>{/each}
    </datalist>
  </div>
  {#if fleet.edited && fleet.advice.length}
    <div class="advice" role="note">
      <b>Fleet list advice.</b>
      {fleet.advice.join(" ")}
    </div>
  {/if}
  <Shortfalls {fleet} classes={draft.catalogue.classes} />
  <footer>
    <div role="status">
      <span class={{ over: tooMany }}>
        {counted(fleet.ships.length, "ship")}{tooMany ? ` (limit ${draft.scenario.most_ships})` : ""}
      </span>
      <b class={{ over: fleet.edited && (fleet.points ?? 0) > (budget ?? Infinity) }}>
        {fleet.points ?? "–"}{budget ? ` of ${budget}` : ""} pts
      </b>
    </div>
    {#if fleet.edited}
      <button class="quiet" onclick={() => attempt(() => draft.restock(side))}>Use default forces</button>
    {/if}
  </footer>
</section>

<style>
  section {
    display: flex;
    min-width: 0;
    min-height: 0;
    flex-direction: column;
    border: 1px solid var(--line);
    border-top: 3px solid var(--paint);
    border-radius: 8px;
    background: var(--panel);
  }
  header {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 6px 8px;
    padding: 8px 12px;
  }
  h2 {
    margin: 0;
    color: var(--paint);
    font-size: 17px;
    line-height: 1.1;
  }
  small {
    color: var(--text);
    font: 14px "Barlow", sans-serif;
  }
  select {
    padding-inline: 6px 0;
  }
  header p {
    margin: 0;
    font-size: 12.5px;
    line-height: 1.15;
  }
  .ships {
    min-height: 44px;
    flex: 1;
    border-block: 1px solid var(--line);
    overflow-y: auto;
  }
  .ships p {
    margin: 24px;
    text-align: center;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  .advice {
    max-height: 5.2em;
    flex: none;
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
    font-size: 13px;
    overflow-y: auto;
  }
  footer {
    display: flex;
    min-height: var(--target);
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    padding: 2px 12px;
  }
  footer button {
    padding-inline: 0;
    color: var(--muted);
    font-size: 13.5px;
    text-decoration: underline;
  }
  b {
    color: var(--accent);
  }
  footer b {
    margin-left: 8px;
    font-size: 17px;
  }
  .over {
    color: var(--danger);
  }
</style>
