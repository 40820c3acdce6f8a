<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Battles from "../campaign/Battles.svelte";
  import { Campaign } from "../campaign/campaign.svelte";
  import CampaignBar from "../campaign/CampaignBar.svelte";
  import CampaignPrompt from "../campaign/CampaignPrompt.svelte";
  import Crest from "../campaign/Crest.svelte";
  import Decision from "../campaign/Decision.svelte";
  import Detail from "../campaign/Detail.svelte";
  import DirectiveDialog from "../campaign/DirectiveDialog.svelte";
  import Holdings from "../campaign/Holdings.svelte";
  import Papers, { type Paper } from "../campaign/Papers.svelte";
  import Register from "../campaign/Register.svelte";
  import Report from "../campaign/Report.svelte";
  import Standings from "../campaign/Standings.svelte";
  import StarMap from "../campaign/StarMap.svelte";
  import { follow } from "../online/follow.svelte";
  import "../panels/panels.css";
  import { links } from "../router.svelte";

  const { id }: { id: string } = $props();

  const campaign = untrack(() => new Campaign(id));
  const table = $derived(campaign.table);
  const card = $derived(campaign.place ?? campaign.fleet);
  /** Played a decision at a time, it keeps the report in view beside the map. */
  const stepwise = $derived(Boolean(table?.situation.registers.length));
  /** A spectator is shown the leader's. */
  const own = $derived(table?.situation.registers.find(({ owner }) => owner === table.seat || !table.seat));

  let paper = $state<Paper>();

  follow(campaign);

  onMount(() => {
    campaign.refresh();
    return () => campaign.close();
  });
</script>

<svelte:head><title>{table ? `${table.name} · ` : ""}High Orbit</title></svelte:head>

{#if !table}
  <main class="curtain">
    {#if campaign.problem}
      <p role="alert">{campaign.problem}</p>
      <a class="button" href={links.start}>All games</a>
    {:else}
      <p class="muted">{campaign.offline ? "Waiting for the server…" : "Unrolling the map…"}</p>
    {/if}
  </main>
{:else if campaign.covered}
  {const name = $derived(table.situation.powers[table.seat].name)}
  <main class="curtain">
    <Crest seat={table.seat} />
    <h1>Pass the screen to {name}</h1>
    <p class="muted">Each side has its secrets, so the others should look away.</p>
    <button class="primary" onclick={() => (campaign.covered = false)} {@attach (button) => button.focus()}>
      I am {name}
    </button>
  </main>
{:else}
  <main class={["screen", { stepwise }]} aria-busy={campaign.busy}>
    <CampaignBar {campaign} {table} onpaper={(chosen) => (paper = chosen)} />
    <aside class="left">
      {#if stepwise}
        <Standings {campaign} {table} />
        <Report {campaign} {table} running />
      {:else}
        <Holdings {campaign} {table} />
      {/if}
    </aside>
    <div class="middle">
      <StarMap {campaign} {table} />
      <CampaignPrompt {campaign} {table} />
    </div>
    {#key campaign.selected || `${table.situation.turn} ${table.situation.phase} ${table.situation.decision?.title}`}
      <aside class="right">
        {#if card}
          <Detail {campaign} {table} {card} />
        {:else if campaign.register}
          <Register {campaign} register={campaign.register} />
        {:else}
          {#if table.result}
            <section class="stack result" aria-label="Result">
              <h2>{table.result.verdict}</h2>
              {#each Object.entries(table.result.scores).sort((a, b) => b[1] - a[1]) as [seat, score] (seat)}
                <p class="row"><Crest {seat} /> {table.situation.powers[seat].name} <b>{score.toLocaleString("en")}</b></p>
              {/each}
            </section>
          {/if}
          <Decision {campaign} {table} />
          <Battles {campaign} {table} />
          {#if !stepwise}
            <Report {campaign} {table} />
          {:else if own && !table.situation.decision && !table.engagements.length}
            <Register {campaign} register={own} />
          {/if}
        {/if}
      </aside>
    {/key}
    {#if paper}<Papers {campaign} {table} {paper} onclose={() => (paper = undefined)} />{/if}
    {#if campaign.open}<DirectiveDialog {campaign} directive={campaign.open} />{/if}
  </main>
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
  }
  .curtain {
    place-content: center;
    justify-items: center;
    gap: 14px;
    text-align: center;
  }
  .curtain :is(h1, p) {
    margin: 0;
  }
  .screen {
    grid-template: auto minmax(0, 1fr) / var(--left, 236px) minmax(0, 1fr) 356px;
  }
  .stepwise {
    --left: 300px;
  }
  aside {
    background: var(--panel);
  }
  .left,
  .middle {
    display: flex;
    min-height: 0;
    flex-direction: column;
  }
  .left {
    border-right: 1px solid var(--line);
  }
  .right {
    padding: 6px 12px 14px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
  .result {
    margin: 6px 0;
    padding: 12px;
    border-top: 2px solid var(--accent);
    background: var(--bg);
  }
  h2 {
    margin: 0;
    color: var(--accent);
  }
  .result b {
    margin-left: auto;
  }

  @media (max-width: 980px) {
    .screen {
      grid-template: auto 56dvh minmax(320px, 1fr) / 2fr 3fr;
    }
    .middle {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
