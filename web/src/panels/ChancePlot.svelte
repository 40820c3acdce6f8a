<!-- The chance of winning through a replay, on the timeline's scale. Side a is ahead above the middle line. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import type { Playback } from "../game/playback.svelte";
  import { percent } from "../game/words";

  let { chances, playback }: { chances: Schemas["Chances"]; playback: Playback } = $props();

  const length = $derived(Math.max(1, playback.events.length));
  const { a, b } = $derived(playback.board.sides);
  const across = (events: number) => (100 * Math.min(events, length)) / length;
  const steps = $derived(chances.points.map(({ events, chance }) => `H${across(events)}V${100 * (1 - chance)}`).join(""));
  const now = $derived(chances.points.findLast(({ events }) => events <= playback.cursor)?.chance ?? 0.5);
  const told = ({ turn, swing, text }: Schemas["TurningPoint"]) =>
    `Turning point in turn ${turn}, ${percent(Math.abs(swing))} towards ${(swing > 0 ? a : b).name}. ${text}`;
</script>

<dl aria-label="Chance of winning">
  <div class="a"><dt title={a.name}>▲ {a.name}</dt><dd>{percent(now)}</dd></div>
  <div class="muted">Chance of winning</div>
  <div class="b"><dt title={b.name}>▼ {b.name}</dt><dd>{percent(1 - now)}</dd></div>
</dl>
<div class="chart">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The chance of winning, event by event">
    <clipPath id="ahead"><rect width="100" height="50" /></clipPath>
    <clipPath id="behind"><rect y="50" width="100" height="50" /></clipPath>
    <path d="M0,50{steps}V50z" fill="var(--side-a)" opacity="0.35" clip-path="url(#ahead)" />
    <path d="M0,50{steps}V50z" fill="var(--side-b)" opacity="0.35" clip-path="url(#behind)" />
    <path class="line" d="M0,50H100" stroke="var(--line)" />
    <path class="line" d="M0,{100 * (1 - chances.points[0].chance)}{steps}" stroke="var(--text)" stroke-width="1.5" />
    <path class="line" d="M{across(playback.cursor)},0V100" stroke="var(--accent)" />
  </svg>
  {#each chances.turning_points as point (point.events)}
    <button
      class="quiet"
      style:left="{across(point.events)}%"
      style:top="{100 * (1 - point.chance)}%"
      title={told(point)}
      aria-label={told(point)}
      onclick={() => playback.seek(point.events)}>◆</button
    >
  {/each}
</div>

<style>
  dl {
    display: grid;
    width: 150px;
    height: 72px;
    align-content: space-between;
    margin: 0;
    font-size: 13px;
  }
  dl div {
    display: flex;
    min-width: 0;
    justify-content: space-between;
    gap: 6px;
  }
  dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dd {
    flex: none;
    margin: 0;
    font-weight: 600;
  }
  .a {
    color: var(--side-a);
  }
  .b {
    color: var(--side-b);
  }
  .chart {
    position: relative;
    height: 72px;
    margin: 0 8px;
    background: var(--bg);
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .line {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  button {
    position: absolute;
    padding: 0;
    color: var(--accent);
    font-size: 17px;
    translate: -50% -50%;
  }
</style>
