<!-- @component The battles that are still to be settled. -->
<script lang="ts">
  import { links } from "../router.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import Directives from "./Directives.svelte";
  import ResultForm from "./ResultForm.svelte";
  import type { CampaignTable } from "./types";
  import Vessels from "./Vessels.svelte";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();

  let reporting = $state("");
</script>

{#each table.engagements as engagement (engagement.id)}
  <section class="stack" aria-label={engagement.title}>
    <h2>{engagement.title}</h2>
    <p class="muted">{engagement.scenario}. {engagement.status}</p>
    {#each engagement.forces as force, n (force.seat)}
      <details>
        <summary><Crest seat={force.seat} /> {force.name} {n ? "defends" : "attacks"} <b>{force.strength} points</b></summary>
        <Vessels {campaign} ships={force.ships} />
      </details>
    {/each}
    {#each engagement.claim as line, n (n)}<p class="claim">{line}</p>{/each}
    {#if engagement.on_table}
      <button class="primary" onclick={() => campaign.visit(engagement.id)}>Go to the table</button>
    {:else if engagement.form.length}
      <button class="primary" onclick={() => (reporting = engagement.id)}>Enter the result</button>
      {#if reporting === engagement.id}<ResultForm {campaign} {engagement} onclose={() => (reporting = "")} />{/if}
    {/if}
    {#if engagement.form.length && table.situation.registers.length}
      <a class="button" href={links.campaignSheets(table.id, engagement.id)}>Print both forces</a>
    {/if}
    <Directives {campaign} directives={engagement.directives} />
  </section>
{/each}

<style>
  section {
    gap: 4px;
    margin: 6px 0 10px;
    padding: 10px;
    border-top: 2px solid var(--danger);
    background: var(--bg);
  }
  h2 {
    margin: 0;
    font-size: 18px;
  }
  summary {
    padding: 3px 0;
    cursor: pointer;
  }
  b {
    float: right;
  }
  .claim {
    font-size: 13px;
  }
</style>
