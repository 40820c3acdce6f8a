<!-- @component The panel of the selected planet or fleet. -->
<script lang="ts">
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import Directives from "./Directives.svelte";
  import Facts from "./Facts.svelte";
  import { same } from "./hexes";
  import Mark from "./Mark.svelte";
  import PanelHeader from "./PanelHeader.svelte";
  import type { CampaignTable, Flotilla, Place } from "./types";
  import Vessels from "./Vessels.svelte";

  const { campaign, table, card }: { campaign: Campaign; table: CampaignTable; card: Place | Flotilla } = $props();

  const { chart, powers } = $derived(table.situation);
  const near = $derived([...chart.places, ...chart.fleets].filter(({ id, at }) => id !== card.id && same(at, card.at)));

  let destination = $state("");

  function sendTo(event: SubmitEvent, fleet: Flotilla): void {
    event.preventDefault();
    const place = chart.places.find(({ id }) => id === destination);
    if (place) campaign.send(fleet, place.at);
  }
</script>

<section class="stack" aria-label={card.name}>
  <PanelHeader {campaign} title={card.name} />
  <p class="row"><Crest seat={card.owner} /> {card.owner ? `${powers[card.owner].name} · ` : ""}{card.summary}</p>
  <Facts facts={card.facts} />
  {#if "marks" in card}
    <!-- First, so that nothing that is bought moves the buttons from under the pointer. -->
    <Directives {campaign} directives={card.directives} />
    {#each card.marks as mark, n (n)}
      <p class="row">
        <svg viewBox="-7 -7 14 14" width="20" aria-hidden="true"><Mark id={mark.id} /></svg>
        {mark.name} <small class="muted">{mark.summary}</small>
      </p>
    {/each}
  {:else if card.move}
    <form class="row" onsubmit={(event) => sendTo(event, card)}>
      <button type="button" onclick={() => (campaign.cursor = card.at)}>Pick a hex <kbd>M</kbd></button>
      <select aria-label="Destination" required bind:value={destination}>
        <option value="">or a planet…</option>
        {#each chart.places.toSorted((a, b) => a.name.localeCompare(b.name)) as { id, name } (id)}
          <option value={id}>{name}</option>
        {/each}
      </select>
      <button>Go</button>
    </form>
  {/if}
  {#if near.length}
    <div class="row">
      <span class="muted">Also here</span>
      {#each near as { id, name, owner } (id)}
        <button class="quiet" onclick={() => campaign.select(id)}><Crest seat={owner} />{name}</button>
      {/each}
    </div>
  {/if}
  {#if "route" in card}<Directives {campaign} directives={card.directives} />{/if}
  {#if card.ships.length}<div><Vessels {campaign} ships={card.ships} /></div>{/if}
</section>

<style>
  section {
    gap: 4px;
  }
  .quiet {
    padding: 0 6px;
  }
  select {
    width: 0;
    flex: 1;
  }
</style>
