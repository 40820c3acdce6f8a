<!-- A ship's fire arcs, out to each gun's range, and the range bands. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import { colour } from "../game/board";
  import { ahead, place, wedge, type Pose } from "../game/geometry";

  const ARCS = { front: 0, right: 90, rear: 180, left: 270 };

  let { ship, pose, bands, unit }: { ship: ShipCard; pose: Pose; bands: number[]; unit: number } = $props();

  // Torpedoes are shown only where there is nothing else, as on a missile silo.
  const direct = $derived(ship.weapons.filter((gun) => gun.kind !== "torpedoes"));
  const armament = $derived(direct.length ? direct : ship.weapons);
  const sectors = $derived(
    Object.entries(ARCS).flatMap(([arc, centre]) => {
      const guns = armament.filter((gun) => gun.arcs.some((each) => each === arc));
      const ranges = guns.map((gun) => gun.range).filter((range, i, all) => all.indexOf(range) === i);
      return ranges.map((range) => ({ centre, range }));
    }),
  );
  const reach = $derived(Math.max(...bands, 0));
</script>

<g color={colour(ship.side)} data-arcs={ship.id}>
  <g transform={place(pose.at, pose.heading)} stroke="currentColor">
    {#each sectors as { centre, range } (`${centre} ${range}`)}
      <path
        d={wedge(centre, 45, range)}
        fill="currentColor"
        fill-opacity="0.05"
        stroke-opacity="0.3"
        vector-effect="non-scaling-stroke"
      />
    {/each}
    <path class="hair" d="M{-reach},0H{reach}M0,{-reach}V{reach}" transform="rotate(45)" stroke-opacity="0.2" />
    {#each bands as band (band)}<circle class="hair" r={band} stroke-dasharray="3 5" stroke-opacity="0.35" />{/each}
  </g>
  <g fill="currentColor" fill-opacity="0.75">
    {#each bands as band (band)}
      <text class="caption" y="4" transform={place(ahead(pose.at, pose.heading + 160, band), 0, unit)}>{band}</text>
    {/each}
    {#each sectors as { centre, range } (`${centre} ${range}`)}
      <text class="caption" y="4" transform={place(ahead(pose.at, pose.heading + centre, range), 0, unit)}>
        {range} cm
      </text>
    {/each}
  </g>
</g>
