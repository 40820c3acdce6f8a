<script lang="ts">
  import type { ShipCard } from "../api/types";
  import { place, type Pose } from "../game/geometry";
  import Hull from "./Hull.svelte";

  let { ship, pose, unit }: { ship: ShipCard; pose: Pose; unit: number } = $props();
</script>

<g transform={place(pose.at, pose.heading)} data-ship={ship.id}><Hull {ship} {unit} /></g>
