<script lang="ts">
  import { designOf } from "../art/hulls";
  import Silhouette from "../art/Silhouette.svelte";
  import type { Campaign } from "./campaign.svelte";

  const { campaign, shipClass }: { campaign: Campaign; shipClass: string } = $props();

  const data = $derived(campaign.table?.situation.likenesses[shipClass]);
</script>

<svg viewBox="-60 -28 120 56" aria-hidden="true">
  {#if data}
    {const fit = $derived(designOf(shipClass, data.faction, data.type).portrait ?? 1)}
    <g transform={data.stationary ? "scale(0.6)" : `rotate(90) scale(${0.85 * fit})`}>
      <Silhouette {shipClass} faction={data.faction} type={data.type} side="a" radius={38.5} />
    </g>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 62px;
    overflow: visible;
  }
</style>
