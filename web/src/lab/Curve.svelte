<!-- @component A share of the wins against something: lines within their intervals, measured `steps`, and a `mark` where it is a half. -->
<script lang="ts">
  import { percent } from "../game/words";
  import type { Estimate } from "./requests";
  import { ticks } from "./scale";
  import { span, whole } from "./words";

  type Place = [number, Estimate];
  interface Props {
    label: string;
    axis: string;
    lines: { places: Place[]; ink: string; name?: string }[];
    steps?: Place[];
    mark?: Estimate | null;
    height?: number;
  }
  const { label, axis, lines, steps = [], mark, height = 200 }: Props = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [40, 22, 8, 38];
  let width = $state(500);

  const across = $derived([...steps, ...lines.flatMap(({ places }) => places)].map(([at]) => at));
  const [least, most] = $derived([Math.min(...across), Math.max(...across)]);
  const x = (at: number) => LEFT + 8 + ((at - least) / (most - least || 1)) * (width - LEFT - RIGHT - 8);
  const y = (share: number) => TOP + (1 - share) * (height - TOP - BOTTOM);
  const path = (places: Place[], part: keyof Estimate) => places.map(([at, share]) => `${x(at)},${y(share[part])}`).join(" ");
</script>

<figure bind:clientWidth={width}>
  <svg viewBox="0 0 {width} {height}" role="img" aria-label={label}>
    {#each [0, 0.25, 0.5, 0.75, 1] as share (share)}
      <path d="M{LEFT},{y(share)}H{width - RIGHT}" stroke={share === 0.5 ? "var(--muted)" : "var(--line)"} stroke-dasharray={share === 0.5 ? "4 4" : null} />
      <text x={LEFT - 6} y={y(share) + 4} text-anchor="end">{percent(share)}</text>
    {/each}
    {#each ticks(least, most, width / 80) as at (at)}<text x={x(at)} y={y(0) + 17}>{whole(at)}</text>{/each}
    <text x={(LEFT + width) / 2} y={height - 3}>{axis}</text>
    {#each lines as { places, ink, name }, n (n)}
      <polygon points="{path(places, 'high')} {path(places.toReversed(), 'low')}" fill={ink} opacity="0.16" />
      <polyline points={path(places, "value")} fill="none" stroke={ink} stroke-width="2" stroke-linejoin="round" />
      {#if name}<text x={width - RIGHT - 4} y={TOP + 15 + n * 15} style:fill={ink} text-anchor="end">━ {name}</text>{/if}
    {/each}
    {#each steps as [at, share], n (n)}
      <path d="M{x(at)},{y(share.low)}V{y(share.high)}" stroke="var(--text)" opacity="0.5" />
      <circle cx={x(at)} cy={y(share.value)} r="4" fill="var(--text)"><title>{whole(at)}: {percent(share.value)} ({span(share, percent)})</title></circle>
    {/each}
    {#if mark}
      <path d="M{x(Math.max(least, mark.low))},{y(0.5)}H{x(Math.min(most, mark.high))}" stroke="var(--accent)" stroke-width="4" stroke-linecap="round" />
      <path d="M{x(mark.value)},{y(0.5)}V{y(0)}" stroke="var(--accent)" stroke-dasharray="3 3" />
      <circle cx={x(mark.value)} cy={y(0.5)} r="6" fill="var(--accent)" stroke="var(--panel)" stroke-width="2" />
    {/if}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  text:not([text-anchor]) {
    text-anchor: middle;
  }
</style>
