<!-- Ships and markers at rest, or with `poses` only those that are under way. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { onTable } from "../game/board";
  import type { Pose } from "../game/geometry";
  import type { Label } from "./labels";
  import MarkerToken from "./MarkerToken.svelte";
  import ShipLabel from "./ShipLabel.svelte";
  import ShipToken from "./ShipToken.svelte";

  interface Props {
    board: Board;
    unit: number;
    labels: Map<string, Label>;
    shown: (id: string) => boolean;
    poses?: Map<string, Pose>;
  }
  let { board, unit, labels, shown, poses }: Props = $props();

  const ships = $derived(onTable(board).filter(({ id }) => shown(id)));
  const wrecks = $derived(Object.values(board.ships).filter(({ id, wreck }) => wreck && shown(id)));
  const markers = $derived(Object.values(board.ordnance).filter(({ id }) => shown(id)));
</script>

{#each wrecks as ship (ship.id)}<ShipToken {ship} {unit} pose={ship} />{/each}
{#each ships as ship (ship.id)}<ShipToken {ship} {unit} pose={poses?.get(ship.id) ?? ship} />{/each}
{#each markers as marker (marker.id)}<MarkerToken {marker} {unit} pose={poses?.get(marker.id) ?? marker} />{/each}
{#each ships as ship (ship.id)}
  {const label = $derived(labels.get(ship.id))}
  {#if label}<ShipLabel {ship} {unit} at={(poses?.get(ship.id) ?? ship).at} {...label} />{/if}
{/each}
