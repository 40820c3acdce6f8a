<!-- @component The games of one arm, any of which opens as a replay on the table. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Alert from "../lobby/Alert.svelte";
  import Icon from "../panels/Icon.svelte";
  import { go, links } from "../router.svelte";
  import { labApi } from "./requests";
  import { whole } from "./words";
  import { Errand } from "./work.svelte";

  const { id, report, arm }: { id: string; report: Schemas["Report"]; arm: number } = $props();

  const errand = new Errand();
  let typed = $state<number | null>(null);

  const { fleets, notable } = $derived(report.arms[arm]);
  const picks = $derived([["best-a", `Best for ${fleets[0]}`], ["closest", "The closest"], ["best-b", `Best for ${fleets[1]}`]]);

  function told({ number, winner, scores, turns }: Schemas["GameLine"]): string {
    const outcome = { a: `${fleets[0]} won`, b: `${fleets[1]} won`, draw: "drawn", unfinished: "unfinished" }[winner];
    return `Game ${number}: ${outcome}, ${scores.join("–")} in ${turns} turns`;
  }

  const watch = (number: number) => errand.run(async () => go(links.replay((await labApi.replay(id, number)).id)));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed !== null) watch(typed);
  }
</script>

<section class="pane" aria-label="Watch a game" aria-busy={errand.busy}>
  <h3>{errand.busy ? "Playing that game again…" : "Watch a game"}</h3>
  <div class="picks">
    {#each picks.filter(([key]) => notable[key]) as [key, label] (key)}
      <button onclick={() => watch(notable[key].number)}>
        <Icon name="play" />
        <span><b>{label}</b><span class="note">{told(notable[key])}</span></span>
      </button>
    {/each}
  </div>
  <div class="games">
    {#each report.games.filter((game) => game.arm === arm) as game (game.number)}
      <button style:--ink="var(--side-{game.winner}, var(--muted))" title={told(game)} aria-label={told(game)} onclick={() => watch(game.number)}>
        {game.number}
      </button>
    {/each}
  </div>
  {#if report.played > report.games.length}
    <form class="note" {onsubmit}>
      <label>Or any of the {whole(report.played)} by its number <input type="number" min="0" max={report.played - 1} required bind:value={typed} /></label>
      <button>Watch</button>
    </form>
  {/if}
  <Alert message={errand.problem} />
</section>

<style>
  [aria-busy="true"] h3 {
    color: var(--accent);
  }
  [aria-busy="true"] button {
    opacity: 0.4;
    cursor: progress;
  }
  .picks {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    gap: 8px;
  }
  .picks button {
    justify-content: start;
    gap: 12px;
    padding: 8px 12px;
    text-align: left;
  }
  b {
    display: block;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: 3px;
  }
  .games button {
    min-height: calc(var(--target) - 8px);
    padding: 0;
    border-color: transparent;
    border-radius: 3px;
    background: color-mix(in srgb, var(--ink) 26%, var(--panel));
    color: var(--ink);
    font-size: 12px;
  }
  input {
    width: 100px;
    margin-left: 6px;
  }
</style>
