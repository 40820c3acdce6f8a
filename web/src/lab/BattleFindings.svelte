<!-- @component What the bots' games showed: the answer first, then each arm in detail. -->
<script lang="ts">
  import type { ClassData, Schemas } from "../api/types";
  import { colour } from "../game/board";
  import { count } from "../game/words";
  import Choice from "./Choice.svelte";
  import Columns from "./Columns.svelte";
  import Curve from "./Curve.svelte";
  import GamePicker from "./GamePicker.svelte";
  import type { Arm, Estimate } from "./requests";
  import ShipFates from "./ShipFates.svelte";
  import WinBar from "./WinBar.svelte";
  import { plus, span, whole } from "./words";

  const { id, report, classes }: { id: string; report: Schemas["Report"]; classes: ClassData[] } = $props();

  const LABELS = 6;
  let picked = $state<number>();

  const { arms, difference, even } = $derived(report);
  const shown = $derived(picked ?? Math.floor(arms.length / 2));
  const arm = $derived(arms[shown]);
  const known = $derived([...classes, ...Object.values(report.job.setup.fleets).flatMap((fleet) => fleet.classes)]);

  const inPoints = (share: number) => plus(share * 100);
  const undecided = ({ draws, unfinished }: Arm) => [draws && count(draws, "draw"), unfinished && `${unfinished} unfinished`].filter(Boolean).join(", ");
  const onCurve = (places: Schemas["CurvePoint"][]) => places.map(({ points, share }): [number, Estimate] => [points, share]);
  const trend = (each: Arm) => ({
    places: each.trend.map(({ games, estimate }): [number, Estimate] => [games, estimate]),
    ink: each === arm ? colour("a") : "var(--muted)",
    name: difference ? each.label : "",
  });

  const margins = $derived(
    arm.margins.map(({ low, high, games }) => ({
      size: games,
      ink: low < 0 ? colour("b") : high > 0 ? colour("a") : "var(--muted)",
      title: `${plus(low)} to ${plus(high)}: ${count(games, "game")}`,
      label: (low / (high - low + 1)) % Math.ceil(arm.margins.length / LABELS) ? "" : plus(low),
    })),
  );
</script>

{#snippet bar(each: Arm, small: boolean)}<WinBar fleets={each.fleets} rates={each.win_rates} middle={undecided(each)} {small} />{/snippet}

<section class="pane" aria-label="Finding">
  <p class="summary">{report.summary}</p>
  {#if difference}
    <div class="split">
      <div class="answer">
        <span class="figure">{inPoints(difference.share.value)}</span>
        <span>percentage points for <b style:color={colour("a")}>{arm.fleets[0]}</b></span>
        <span class="note">{span(difference.share, inPoints)}</span>
        <span class="note">Better on {count(difference.better, "seed")}, worse on {difference.worse}, the same on {difference.same}.</span>
        <span class="note">Its lead in score moves by {plus(difference.margin.value)} ({span(difference.margin, plus)}).</span>
      </div>
      <div class="arms">
        {#each arms as each (each.label)}<h3>{each.label}</h3>{@render bar(each, true)}{/each}
      </div>
    </div>
  {:else if even}
    {const name = $derived(arm.fleets[even.side === "a" ? 0 : 1])}
    <div class="split">
      <div class="answer">
        <span class="figure">{even.points ? whole(even.points.value) : "?"}</span>
        <span>points for <b style:color={colour(even.side)}>{name}</b></span>
        {#if even.points}<span class="note">{span(even.points, whole)}</span>{/if}
        <span class="note">against {whole(even.against)} points</span>
      </div>
      <Curve
        label="Share of the wins by points"
        axis="Points of {name}, and its share of the wins"
        lines={[{ places: onCurve(even.curve), ink: colour(even.side) }]}
        steps={onCurve(even.steps)}
        mark={even.points}
        height={290}
      />
    </div>
  {:else}
    {@render bar(arm, false)}
  {/if}
</section>

{#if arms.length > 1}
  <div class="tabs"><Choice label="Games to show" options={arms.map(({ label }, n) => [n, label])} bind:value={() => shown, (n) => (picked = n)} /></div>
{/if}
{#if even}<section class="pane">{@render bar(arm, true)}</section>{/if}
<div class="pair">
  <section class="pane">
    <h3>Share of the wins for {arm.fleets[0]}, as the games went by</h3>
    <Curve label="Share of the wins by games played" axis="Games played. A draw counts as half a win" lines={(difference ? arms : [arm]).map(trend)} />
  </section>
  <section class="pane">
    <h3>The average game ends {whole(arm.scores[0].value)}–{whole(arm.scores[1].value)}, after {arm.turns.toFixed(1)} turns</h3>
    <Columns axis="Games by the lead in score of {arm.fleets[0]}" columns={margins} edges />
  </section>
</div>
{#if arm.ships.length}
  <ShipFates fleets={arm.fleets} ships={arm.ships} classes={known} before={difference && shown ? arms[0].ships : []} />
{/if}
<GamePicker {id} {report} arm={shown} />

<style>
  .split {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2.4fr);
    gap: 24px;
  }
  .answer {
    display: grid;
    align-content: center;
    gap: 3px;
    text-align: center;
  }
  .figure {
    color: var(--accent);
    font-size: 64px;
  }
  .arms {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 14px 18px;
  }
  h3 {
    overflow-wrap: normal;
  }
  .tabs {
    margin-top: 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    overflow-wrap: normal;
    overflow-x: auto;
  }

  @media (max-width: 800px) {
    .split,
    .arms {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
