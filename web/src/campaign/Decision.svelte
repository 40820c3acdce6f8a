<!-- @component The game in hand, and the question that the seat must answer next. -->
<script lang="ts">
  import type { Campaign } from "./campaign.svelte";
  import Directives from "./Directives.svelte";
  import Facts from "./Facts.svelte";
  import Levy from "./Levy.svelte";
  import type { CampaignTable } from "./types";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();

  const { mission, decision } = $derived(table.situation);
  const replays = $derived(mission.length ? table.reports.at(-1)!.replays : []);
</script>

{#if mission.length && !decision?.levy}<Facts facts={mission} />{/if}
{#each replays as id (id)}<button onclick={() => campaign.visit(id)}>Watch the replay</button>{/each}
{#if decision}
  <section class="stack" aria-label="Decision">
    <h2>{decision.title}</h2>
    {#if decision.text}<p class="muted">{decision.text}</p>{/if}
    <Directives {campaign} directives={decision.directives} />
    {#if decision.levy}<Levy {campaign} levy={decision.levy} />{/if}
  </section>
{/if}

<style>
  button {
    width: 100%;
  }
  section {
    gap: 4px;
    margin: 6px 0 0;
    padding-top: 8px;
    border-top: 2px solid var(--accent);
  }
  h2 {
    margin: 0;
    color: var(--accent);
    font-size: 18px;
  }
  p {
    margin-bottom: 4px;
    font-size: 13.5px;
  }
</style>
