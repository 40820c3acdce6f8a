<!-- @component The players and the terms of a new campaign. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { findSaved, fleetApi, titleOf, type SavedFleet } from "../fleets/library";
  import Alert from "../lobby/Alert.svelte";
  import { messageOf } from "../lobby/words";
  import Icon from "../panels/Icon.svelte";
  import { go, links } from "../router.svelte";
  import Blanks from "./Blanks.svelte";
  import Crest from "./Crest.svelte";
  import { inFormWords } from "./refusals";
  import { campaigns } from "./requests";
  import type { CampaignCard, Values } from "./types";

  const { kind }: { kind: CampaignCard } = $props();

  const factions = $derived(kind.factions.filter(({ name }, n) => kind.factions.findIndex((each) => each.name === name) === n));
  const entrant = (n: number) => ({
    name: "",
    faction: factions[n % factions.length].id,
    player: kind.players[n ? 1 : 0].id,
    saved: "",
    rebel: false,
  });
  type Entrant = ReturnType<typeof entrant>;

  const entrants = $state(untrack(() => Array.from({ length: kind.seats[0] }, (_, n) => entrant(n))));
  let terms = $state<Values>(untrack(() => ({ ...kind.terms })));
  let name = $state("");
  let busy = $state(false);
  let problem = $state("");
  let saved = $state.raw<SavedFleet[]>([]);

  onMount(async () => {
    try {
      if (kind.own_fleets) saved = (await fleetApi.saved()).filter(({ fleet }) => fleet.ships.length);
    } catch (error) {
      problem = messageOf(error);
    }
  });

  /** Rebellion matters only where it would otherwise keep two players from fighting. */
  const mayRebel = ({ faction }: Entrant) =>
    kind.loyal.includes(faction) && entrants.filter((each) => kind.loyal.includes(each.faction)).length > 1;

  function bring(each: Entrant, id: string): void {
    each.saved = id;
    if (id) each.faction = findSaved(saved, id).fleet.list;
  }

  function entered(each: Entrant) {
    const terms = { ...(each.saved && { fleet: findSaved(saved, each.saved).fleet }), ...(mayRebel(each) && { rebel: each.rebel }) };
    return { name: each.name, faction: each.faction, player: each.player, terms };
  }

  /** Stays busy after success, so that a double click cannot start two. */
  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ""];
    try {
      go(links.campaign((await campaigns.create({ ruleset: kind.id, name, entrants: entrants.map(entered), terms })).id));
    } catch (error) {
      const labels = Object.fromEntries(kind.blanks.map(({ key, label }) => [key, label]));
      [busy, problem] = [false, inFormWords(messageOf(error), labels)];
    }
  }
</script>

<form {onsubmit}>
  <section class="stack">
    <h2>{kind.name}</h2>
    <p class="muted">{kind.summary}</p>
    <input aria-label="Name of the campaign" placeholder="Name of the campaign" maxlength="80" bind:value={name} />
    <h4>Players</h4>
    {#each entrants as each, n (each)}
      {const seat = $derived(String.fromCharCode(97 + n))}
      <div class="entrant" role="group" aria-label="Player {seat.toUpperCase()}">
        <Crest {seat} />
        <input aria-label="Name" placeholder="Name" maxlength="70" bind:value={each.name} />
        <select aria-label="Faction" bind:value={each.faction} onchange={() => (each.saved = "")}>
          {#each kind.factions as { id, name, summary } (id)}<option value={id}>{name}: {summary}</option>{/each}
        </select>
        <select aria-label="Played by" bind:value={each.player}>
          {#each kind.players as { id, name, summary } (id)}<option value={id} title={summary}>{name}</option>{/each}
        </select>
        <button
          type="button"
          class="quiet"
          aria-label="Remove"
          disabled={entrants.length <= kind.seats[0]}
          onclick={() => entrants.splice(n, 1)}><Icon name="close" /></button
        >
        {#if saved.length || mayRebel(each)}
          <div class="row more">
            {#if saved.length}
              <select aria-label="Starting fleet" bind:value={() => each.saved, (id) => bring(each, id)}>
                <option value="">A generated fleet</option>
                {#each saved as { id, fleet, points } (id)}<option value={id}>{titleOf(fleet)}, {points} pts</option>{/each}
              </select>
            {/if}
            {#if mayRebel(each)}
              <label><input type="checkbox" bind:checked={each.rebel} /> A rebel, who fights the Imperium</label>
            {/if}
          </div>
        {/if}
      </div>
    {/each}
    {#if entrants.length < kind.seats[1]}
      <div><button type="button" onclick={() => entrants.push(entrant(entrants.length))}><Icon name="plus" /> Add a player</button></div>
    {/if}
    <p class="muted">People at one screen take turns behind a curtain.</p>
  </section>
  <section class="stack terms">
    <h4>Terms</h4>
    <Blanks blanks={kind.blanks} bind:values={terms} />
  </section>
  <footer>
    <Alert message={problem} />
    <button class="primary" aria-busy={busy}>Start the campaign</button>
  </footer>
</form>

<style>
  form {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) auto / 1fr 1fr;
    gap: 10px;
  }
  section {
    min-width: 0;
    padding: 14px 18px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
  }
  .terms {
    gap: 4px;
    --name-width: 80px;
  }
  h2 {
    margin: 0;
    color: var(--accent);
  }
  .entrant {
    display: grid;
    grid-template-columns: auto minmax(0, 2fr) minmax(0, 4fr) minmax(0, 2.6fr) auto;
    align-items: center;
    gap: 6px;
  }
  .more {
    grid-column: 2 / -1;
    margin-bottom: 8px;
  }
  .more select {
    max-width: 50%;
  }
  .quiet {
    padding: 0;
  }
  footer {
    display: flex;
    grid-column: 1 / -1;
    justify-content: end;
    gap: 10px;
  }
  .primary {
    min-height: 44px;
    padding: 0 26px;
  }

  @media (max-width: 900px) {
    form {
      display: flex;
      flex: none;
      flex-direction: column;
    }
  }
</style>
