<!-- Each quadrant's hits and shields in a ring around a star fort, and its order and criticals on the bastion. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import OrderIcon from "../art/OrderIcon.svelte";
  import { colour } from "../game/board";

  /** `pixel` is the size of one in the fort's own units, for letters that do not grow with it. */
  let { ship, pixel }: { ship: ShipCard; pixel: number } = $props();

  /** Degrees of each quadrant's arc. The gaps are the piers'. */
  const SPAN = 70;

  const point = (degrees: number, r: number) =>
    `${(r * Math.sin((degrees * Math.PI) / 180)).toFixed(2)},${(-r * Math.cos((degrees * Math.PI) / 180)).toFixed(2)}`;

  /** The pips numbered `from` up to `to`, of those that share the arc. */
  function pips(from: number, to: number, of: number, r: number): string {
    const step = SPAN / of;
    return Array.from({ length: Math.max(0, to - from) }, (_, i) => (from + i) * step - SPAN / 2)
      .map((start) => `M${point(start + 0.9, r)}A${r},${r} 0 0 1 ${point(start + step - 0.9, r)}`)
      .join("");
  }
</script>

<g transform="scale({ship.radius * 0.026})" fill="none">
  {#each ship.quadrants as quadrant, i (quadrant.name)}
    {const { hits, starting_hits: all, shields, starting_shields: full, order, criticals } = $derived(quadrant)}
    {const upright = $derived(`rotate(${-ship.heading - 90 * i})`)}
    <g transform="rotate({90 * i})" data-quadrant={quadrant.name} data-hits={hits} data-order={order}>
      <path d={pips(0, hits, all, 51)} stroke={quadrant.crippled ? "var(--accent)" : colour(ship.side)} stroke-width="5" />
      <path d={pips(hits, all, all, 51)} stroke="var(--muted)" stroke-width="1.2" opacity="0.7" />
      <path d={pips(0, shields, Math.max(full, shields), 57)} stroke="#9fe3ff" stroke-width="2" />
      <text transform="translate(0 {-59 - 7 * pixel}) {upright} scale({pixel})" y="4" opacity={hits ? 1 : 0.5}>
        {quadrant.name[0].toUpperCase()}
      </text>
      {#if order}
        <g transform="translate({criticals.length ? -9 : 0} -29) {upright} scale(0.72)" color="var(--accent)">
          <circle r="14" fill="var(--bg)" />
          <OrderIcon {order} />
        </g>
      {/if}
      {#if criticals.length}
        <path
          transform="translate({order ? 10 : 0} -29) {upright} scale(1.6)"
          d="M0,-6l5.5,10h-11zm0,3.5v3.5m0,1v1"
          fill="var(--danger)"
          stroke="var(--bg)"
          stroke-width="1.2"
        />
      {/if}
    </g>
  {/each}
</g>

<style>
  text {
    fill: var(--muted);
    font-size: 11px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
