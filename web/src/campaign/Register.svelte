<!-- @component A commander, and each of his ships with its service record. -->
<script lang="ts">
  import { links } from "../router.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import Facts from "./Facts.svelte";
  import PanelHeader from "./PanelHeader.svelte";
  import type { Register } from "./types";
  import Vessels from "./Vessels.svelte";

  const { campaign, register }: { campaign: Campaign; register: Register } = $props();
</script>

<section class="stack" aria-label="Register of {register.name}">
  <PanelHeader {campaign} title={register.name} />
  <p class="row"><Crest seat={register.owner} /> {register.summary}</p>
  <Facts facts={register.facts} />
  {#each register.notes as note, n (n)}<small class="muted">{note}</small>{/each}
  <a class="button" href={links.campaignSheets(campaign.id, register.id)}>Print the register</a>
  {#each register.units as [title, ships], n (n)}
    <div><h4>{title}</h4><Vessels {campaign} {ships} /></div>
  {/each}
</section>

<style>
  section {
    gap: 4px;
  }
  div {
    margin-top: 8px;
  }
</style>
