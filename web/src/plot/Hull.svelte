<!-- A ship's true base, and its silhouette at a size that can be read. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import Silhouette from "../art/Silhouette.svelte";
  import { colour, isAwaited, isHulk } from "../game/board";
  import { drawnRadius } from "./labels";
  import QuadrantRing from "./QuadrantRing.svelte";

  let { ship, unit }: { ship: ShipCard; unit: number } = $props();

  const ink = $derived(isHulk(ship) ? "var(--muted)" : colour(ship.side));
</script>

<circle r={ship.radius} fill={ink} fill-opacity="0.14" stroke={ink} vector-effect="non-scaling-stroke" opacity="0.8" />
<g transform="scale({(drawnRadius(ship, unit) * unit) / ship.radius})">
  <Silhouette
    shipClass={ship.ship_class}
    faction={ship.faction}
    type={ship.type}
    status={isAwaited(ship) ? "active" : ship.wreck ? "drifting-hulk" : ship.status}
    side={ship.side}
    radius={ship.radius}
    quadrants={ship.quadrants}
  />
  {#if ship.quadrants.length && !ship.wreck}<QuadrantRing {ship} pixel={38.5 / drawnRadius(ship, unit)} />{/if}
</g>
