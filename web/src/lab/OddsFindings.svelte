<!-- @component The odds of a position. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ClassData, Schemas } from "../api/types";
  import { count, percent } from "../game/words";
  import Alert from "../lobby/Alert.svelte";
  import Columns from "./Columns.svelte";
  import PositionPlot from "./PositionPlot.svelte";
  import { labApi } from "./requests";
  import ShipFates from "./ShipFates.svelte";
  import WinBar from "./WinBar.svelte";
  import { complaint, many, whole } from "./words";

  const { report, classes }: { report: Schemas["OddsReport"]; classes: ClassData[] } = $props();

  const PLAYING_ON = { "": [], turn: ["Captains play the rest of the turn."], battle: ["Captains play the rest of the battle."] };
  const studying = labApi.study(untrack(() => report.job.position));
  let picked = $state("");

  const hurt = $derived(report.ships.filter(({ damage }) => damage.value).sort((one, other) => other.damage.value - one.damage.value));
  const ship = $derived(hurt.find(({ id }) => id === picked) ?? hurt[0]);

  /** The tail that would round to nothing is left off. */
  const columns = (chances: number[]) =>
    chances.slice(0, chances.findLastIndex((chance) => chance >= 0.0005) + 1).map((chance, hits) => ({
      size: chance,
      ink: hits ? "var(--accent)" : "#46566d",
      title: `${count(hits, "hit")}: ${(chance * 100).toFixed(2)}%`,
      label: String(hits),
      figure: percent(chance),
    }));
</script>

<section class="pane" aria-label="Finding">
  <p class="summary">{report.summary}</p>
  {#if report.win_rates}<WinBar fleets={report.fleets} rates={report.win_rates} />{/if}
  <p class="note">{[...report.commands, ...PLAYING_ON[report.job.play_on ?? ""]].join(" ")}</p>
  {#if report.stopped}
    <p class="note">{whole(report.stopped)} of the samples came to a command that was no longer legal, and left out the rest. The first: {report.refusal}</p>
  {/if}
</section>
<div class="pair">
  {#await studying then { board, commands }}
    <PositionPlot {board} commands={report.job.commands ?? commands.map(({ command }) => command)} />
  {:catch error}
    <Alert message={complaint(error)} />
  {/await}
  <div class="charts">
    {#if report.exact}
      <section class="pane" aria-label="Exact odds">
        <h3>Exact odds of {count(report.exact.dice, "die", "dice")}</h3>
        <Columns axis="Hits past the shields, before critical hits" columns={columns(report.exact.damage)} />
      </section>
    {/if}
    {#if ship}
      <section class="pane">
        <label>
          <h3>Hits lost by</h3>
          <select bind:value={() => ship.id, (id) => (picked = id)}>
            {#each hurt as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
        <Columns axis="From {many(ship.games, 'sample')}, with critical hits" columns={columns(ship.hits_lost.map((games) => games / ship.games))} />
      </section>
    {/if}
  </div>
</div>
<ShipFates fleets={report.fleets} ships={report.ships} {classes} />

<style>
  .charts {
    display: grid;
    gap: 12px;
  }
  .charts:empty {
    display: none;
  }
  .charts .pane {
    grid-template-rows: auto 1fr;
    align-items: center;
  }
  label {
    display: flex;
    align-items: center;
    gap: 10px;
  }
</style>
