<!-- The tubes' arc, and each salvo's first run with the ships that it would meet. -->
<script lang="ts">
  import type { Preview, Schemas, ShipCard } from "../api/types";
  import { line, place, wedge } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import type { Camera } from "./camera.svelte";
  import Grip from "./Grip.svelte";
  import Reticle from "./Reticle.svelte";

  interface Props {
    helm: Helm;
    camera: Camera;
    ship: ShipCard;
    option: Schemas["LaunchOption"];
    preview: Preview;
  }
  let { helm, camera, ship, option, preview }: Props = $props();

  const ink = $derived(preview.ban ? "var(--danger)" : "var(--accent)");
</script>

<path
  transform={place(ship.at, ship.heading)}
  d={wedge(option.centre, option.spread, option.speed)}
  fill={ink}
  fill-opacity="0.06"
  stroke={ink}
  stroke-opacity="0.35"
  vector-effect="non-scaling-stroke"
/>
{#each preview.lanes as lane, i (i)}
  {const run = $derived(line([lane.start, lane.end]))}
  <path d={run} stroke={ink} stroke-width="2" opacity="0.2" />
  <path class="hair" d={run} stroke={ink} stroke-width="1.5" stroke-dasharray="7 4" />
  {#each lane.contacts as id (id)}
    {const friend = $derived(helm.table.board.ships[id]?.side === ship.side)}
    <Reticle board={helm.table.board} {id} unit={camera.unit} label={friend ? "Friendly!" : "Contact"} strong />
  {/each}
  <g transform={place(lane.end, 0, camera.unit)}>
    <circle r="12" fill="var(--panel)" stroke={ink} stroke-width="1.5" />
    <text class="caption" y="4" fill={ink}>{lane.strength}</text>
  </g>
  <Grip
    name="salvo-{i + 1}"
    at={lane.end}
    {camera}
    ondrag={(to) => (i ? helm.splitSalvo({ split_to: to }) : helm.pointAt(to))}
  />
{/each}
