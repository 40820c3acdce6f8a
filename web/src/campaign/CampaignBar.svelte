<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "../api/client";
  import { firstCommitment } from "../dice/commitment";
  import DicePanel from "../dice/DicePanel.svelte";
  import Company from "../online/Company.svelte";
  import Players from "../online/Players.svelte";
  import { links } from "../router.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import type { Paper } from "./Papers.svelte";
  import type { CampaignTable } from "./types";

  const { campaign, table, onpaper }: { campaign: Campaign; table: CampaignTable; onpaper: (paper: Paper) => void } = $props();

  let players = $state(false);
  let dice = $state(false);

  // A failure is reported by the screen's own request, and the panel asks again.
  onMount(() => void firstCommitment(table.id).catch(() => {}));

  const { turn, turns, phases, phase, figures, powers, papers, registers } = $derived(table.situation);
  const own = $derived(registers.find(({ owner }) => owner === table.seat));
</script>

<header>
  <a class="button quiet home" href={links.start} aria-label="High Orbit: all games"><img src="/icon.svg" alt="" /></a>
  <p class="row who">
    {#if table.seat}<Crest seat={table.seat} /><span>{powers[table.seat].name}</span>{/if}
    {#if turn}<b>Turn {turn}{turns ? ` of ${turns}` : ""}</b>{/if}
  </p>
  <ol aria-label="Phases">
    {#each table.result ? [] : phases as each (each)}<li aria-current={each === phase && "step"}>{each}</li>{/each}
  </ol>
  <dl>
    {#each figures as [name, value] (name)}<div><dt>{name}</dt><dd>{value}</dd></div>{/each}
  </dl>
  <nav class="row" aria-label="Papers">
    {#if !registers.length}<button onclick={() => campaign.select("")}>Report</button>{/if}
    {#if own}<button onclick={() => campaign.select(own.id)}>Register</button>{/if}
    {#each papers as paper (paper)}<button onclick={() => onpaper(paper)}>{paper}</button>{/each}
    <Company id={table.id} />
    <button class="quiet" onclick={() => (players = true)}>Seats</button>
    <button class="quiet" onclick={() => (dice = true)}>Dice</button>
    <a class="button quiet" href={api.fileUrl(table.id, "save")} download>Export</a>
  </nav>
  {#if players}<Players id={table.id} onclose={() => (players = false)} />{/if}
  {#if dice}<DicePanel id={table.id} onclose={() => (dice = false)} />{/if}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: center;
    gap: 4px 16px;
    padding: 5px 8px 5px 0;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  .home {
    margin-right: -14px;
  }
  img {
    width: 24px;
  }
  .who b {
    margin-left: 8px;
    font-family: var(--display);
  }
  ol,
  dl {
    display: flex;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 4px 10px;
    border-bottom: 2px solid var(--line);
    color: var(--muted);
  }
  [aria-current="step"] {
    border-color: var(--accent);
    color: var(--text);
    font-weight: 600;
  }
  dl {
    gap: 20px;
    margin-left: auto;
    line-height: 1.1;
  }
  dt {
    color: var(--muted);
    font-size: 11.5px;
  }
  dd {
    margin: 0;
    color: var(--accent);
    font-size: 17px;
    font-weight: 600;
  }
</style>
