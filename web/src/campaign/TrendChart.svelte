<script lang="ts">
  import type { Schemas } from "../api/types";
  import { tint } from "./hexes";

  const { trend }: { trend: Schemas["Trend"] } = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [48, 430, 12, 236];

  const points = $derived(Object.values(trend.series).flat());
  const turns = $derived(Math.max(2, ...points.map(([turn]) => turn)));
  /** A round step that covers the highest value in at most five. */
  const step = $derived.by(() => {
    const least = Math.max(5, ...points.map(([, value]) => value)) / 5;
    return [1, 2, 5, 10].map((n) => n * 10 ** Math.floor(Math.log10(least))).find((n) => n >= least)!;
  });
  const x = (turn: number) => LEFT + ((RIGHT - LEFT) * (turn - 1)) / (turns - 1);
  const y = (value: number) => BOTTOM - ((BOTTOM - TOP) * value) / (5 * step);
</script>

<figure>
  <figcaption><h4>{trend.title}</h4></figcaption>
  <svg viewBox="0 0 460 274" role="img" aria-label={trend.title}>
    {#each { length: 6 }, n (n)}
      <path class="rule" d="M{LEFT} {y(n * step)}H{RIGHT}" />
      <text x={LEFT - 7} y={y(n * step) + 4} text-anchor="end">{(n * step).toLocaleString("en")}</text>
    {/each}
    {#each { length: turns }, n (n)}
      {#if n % Math.ceil(turns / 12) === 0}<text x={x(n + 1)} y={BOTTOM + 17} text-anchor="middle">{n + 1}</text>{/if}
    {/each}
    <text x={(LEFT + RIGHT) / 2} y="271" text-anchor="middle">Turn</text>
    {#each Object.entries(trend.series).filter(([, series]) => series.length) as [seat, series] (seat)}
      {const [turn, value] = $derived(series.at(-1)!)}
      <polyline points={series.map(([turn, value]) => `${x(turn)},${y(value)}`).join(" ")} stroke={tint(seat)} />
      {#each series as [turn, value] (turn)}
        <circle cx={x(turn)} cy={y(value)} r="3.5" fill={tint(seat)}><title>Turn {turn}: {value}</title></circle>
      {/each}
      <text x={x(turn) + 9} y={y(value) + 4} style:fill={tint(seat)}>{seat.toUpperCase()}</text>
    {/each}
  </svg>
</figure>

<style>
  figure {
    flex: 1 1 320px;
    margin: 0;
  }
  .rule {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke-width: 2;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
</style>
