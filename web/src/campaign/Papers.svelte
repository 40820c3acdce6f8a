<!-- @component The ledger, the charts and the other players, each in a dialog. -->
<script lang="ts" module>
  export type Paper = CampaignTable["situation"]["papers"][number];
</script>

<script lang="ts">
  import Alert from "../lobby/Alert.svelte";
  import Dialog from "../panels/Dialog.svelte";
  import Accounts from "./Accounts.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import Directives from "./Directives.svelte";
  import TrendChart from "./TrendChart.svelte";
  import type { CampaignTable } from "./types";

  interface Props {
    campaign: Campaign;
    table: CampaignTable;
    paper: Paper;
    onclose: () => void;
  }
  const { campaign, table, paper, onclose }: Props = $props();

  const { accounts, trends, powers } = $derived(table.situation);
</script>

<Dialog title={paper} wide={paper === "Charts"} {onclose}>
  {#if paper === "Ledger"}
    {#if accounts.length}<Accounts {accounts} />{:else}<p class="muted">Each side's books are its own.</p>{/if}
  {:else if paper === "Charts"}
    <div class="row">{#each trends as trend (trend.title)}<TrendChart {trend} />{/each}</div>
    <p class="row">
      {#each Object.keys(trends[0]?.series ?? {}) as seat (seat)}<Crest {seat} /> {powers[seat].name}{/each}
      {#if !table.result && !table.situation.registers.length}<span class="muted">· The other sides' figures are shown when the campaign is over.</span>{/if}
    </p>
  {:else}
    <div class="stack">
      <p class="muted">An alliance begins when both sides have offered it. Offers go out with the turn's orders.</p>
      {#each Object.entries(powers) as [seat, power] (seat)}
        <section class="stack" aria-label={power.name}>
          <p class="row">
            <Crest {seat} /> <b>{power.name}</b>
            <span class="muted">{power.faction} · {seat === table.seat ? "you" : table.players[seat]}</span>
          </p>
          <p>{power.standing}</p>
          <Directives {campaign} directives={power.directives} />
        </section>
      {/each}
      <Alert message={campaign.problem} />
    </div>
  {/if}
</Dialog>

<style>
  section {
    gap: 4px;
    padding: 10px;
    background: var(--bg);
  }
</style>
