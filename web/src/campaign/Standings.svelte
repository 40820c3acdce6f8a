<!-- @component The commanders, best first. Each opens his register. -->
<script lang="ts">
  import type { Campaign } from "./campaign.svelte";
  import Listing from "./Listing.svelte";
  import type { CampaignTable } from "./types";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();
</script>

<nav aria-label="Commanders">
  <header><h4>Commanders</h4><h4>Renown</h4></header>
  {#each table.situation.registers as card (card.id)}<Listing {campaign} {card} figure={card.score} unit="Renown" />{/each}
</nav>

<style>
  nav {
    max-height: 52%;
    padding: 0 6px 6px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  header {
    display: flex;
    justify-content: space-between;
    margin: 10px 6px 2px;
  }
</style>
