<!-- @component An experiment's progress, and its findings so far. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { ClassData } from "../api/types";
  import Alert from "../lobby/Alert.svelte";
  import BattleFindings from "./BattleFindings.svelte";
  import OddsFindings from "./OddsFindings.svelte";
  import { isBusy, labApi } from "./requests";
  import RunButton from "./RunButton.svelte";
  import Vignette from "./Vignette.svelte";
  import { duration, INQUIRIES, standing } from "./words";
  import { Errand, Watch } from "./work.svelte";

  const { id }: { id: string } = $props();

  const experiment = new Watch(
    () => labApi.get(id),
    ({ card }) => isBusy(card),
  );
  const errand = new Errand();
  const act = (work: () => Promise<unknown>) => errand.run(() => work().finally(experiment.refresh));

  let classes = $state.raw<ClassData[]>([]);
  errand.attempt(async () => (classes = (await api.catalogue()).classes));

  /** The seconds left, at the pace seen since this run's first result came in. */
  let left = $state(0);
  let first: { played: number; at: number; fresh: boolean } | undefined;
  $effect(() => {
    const [card, at] = [experiment.value?.card, performance.now() / 1000];
    if (card?.state !== "running") [first, left] = [undefined, 0];
    else if (!first || (!first.fresh && card.played !== first.played)) first = { played: card.played, at, fresh: !!first };
    else if (card.played > first.played) left = ((card.total - card.played) * (at - first.at)) / (card.played - first.played);
  });
</script>

<article>
  {#if experiment.value}
    {const { card, findings } = $derived(experiment.value)}
    <header>
      <h3>{INQUIRIES[card.kind].name}</h3>
      <h2>{card.title}</h2>
      <p class="note">{card.about}</p>
    </header>
    <div class="run">
      <div class="progress">
        <span role="status">{standing(card)}</span>
        {#if left}<span class="note">about {duration(left)} left</span>{/if}
        <progress aria-label="Progress" value={card.played} max={card.total}></progress>
      </div>
      <RunButton {card} {act} />
      <div class="files" role="group" aria-label="Download the report">
        <span class="note">Report</span>
        {#each ["html", "csv", "json"] as format (format)}
          <button disabled={!card.played} onclick={() => errand.attempt(() => labApi.download(id, format))}>{format.toUpperCase()}</button>
        {/each}
      </div>
    </div>
    <Alert message={errand.problem || experiment.problem || card.problem} />
    {#if findings.battles}
      <BattleFindings {id} report={findings.battles} {classes} />
    {:else if findings.odds}
      <OddsFindings report={findings.odds} {classes} />
    {:else}
      <div class="waiting">
        <Vignette kind={card.kind} />
        <p class="muted">{isBusy(card) ? "The first results are on their way…" : "Nothing has been played yet."}</p>
      </div>
    {/if}
    {#if findings.battles || findings.odds?.job.play_on}
      <p class="note">Bots played these games, not people. Every interval is 95%.</p>
    {/if}
  {:else}
    <Alert message={experiment.problem} />
  {/if}
</article>

<style>
  article {
    display: grid;
    width: min(1180px, 100%);
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    margin: 10px auto 20px;
    overflow-wrap: anywhere;
  }
  h3 {
    color: var(--accent);
  }
  h2 {
    font-size: 26px;
  }
  .run,
  .files,
  .progress {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .run {
    gap: 8px 18px;
  }
  .progress {
    flex: 1 1 300px;
    justify-content: space-between;
  }
  .waiting {
    width: min(420px, 100%);
    margin: 10vh auto;
    text-align: center;
  }
  .waiting :global(svg) {
    mask-image: radial-gradient(ellipse, #000 45%, transparent 75%);
  }
</style>
