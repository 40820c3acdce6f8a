<!-- What the player has in hand, drawn over the ships. -->
<script lang="ts">
  import { isOnTable } from "../game/board";
  import { place, wedge } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import type { Camera } from "./camera.svelte";
  import Ghost from "./Ghost.svelte";
  import Grip from "./Grip.svelte";
  import Lanes from "./Lanes.svelte";
  import Overlay from "./Overlay.svelte";
  import Reticle from "./Reticle.svelte";
  import Sightlines from "./Sightlines.svelte";
  import ToolLayer from "./ToolLayer.svelte";

  let { helm, camera }: { helm: Helm; camera: Camera } = $props();

  const { ship, marker, controls, question, tool } = $derived(helm);
  const { aim, preview } = $derived(helm.previewer);
  const board = $derived(helm.table.board);
  const unit = $derived(camera.unit);
  const piece = $derived(marker ?? (ship && isOnTable(ship) ? ship : undefined));
  const ink = $derived(preview?.ban ? "var(--danger)" : "var(--accent)");
  const offered = $derived([...helm.table.controls.actions, ...(controls?.actions ?? [])]);
</script>

{#each offered.filter((action) => action.subject && !action.ban) as action, i (i)}
  <Reticle {board} id={action.subject} {unit} />
{/each}
{#each preview?.shapes ?? [] as shape, i (i)}<Overlay {shape} {unit} />{/each}
{#if piece}
  <Reticle {board} id={piece.id} {unit} ink="var(--text)" strong />
  {#if aim?.aim === "move" || (tool?.start && preview?.ghosts.length)}
    <Grip name="ship" at={piece.at} {camera} ondrag={(to) => helm.pointAt(to)} />
  {/if}
{/if}
{#if question}
  {#each question.choices as { id, at } (id)}
    {#if at}
      {const current = $derived(id === helm.choice)}
      <circle
        data-choice={id}
        transform={place(at, 0, unit)}
        r={Math.max(board.blast_radius / unit + 2, 9)}
        fill="none"
        stroke="var(--accent)"
        stroke-width={current ? 3 : 1}
        stroke-dasharray={current ? null : "3 3"}
      />
    {/if}
  {/each}
{:else if tool && preview}
  <Sightlines {board} from={preview.at} shots={preview.shots} {unit} />
  <ToolLayer {helm} {camera} {tool} {preview} />
{:else if ship && (!aim || aim.aim === "fire")}
  <Sightlines {board} from={ship.at} shots={helm.shots} target={helm.target} {unit} />
{:else if ship && preview && aim?.aim === "launch" && controls?.launch}
  <path
    transform={place(ship.at, ship.heading)}
    d={wedge(controls.launch.centre, controls.launch.spread, controls.launch.speed)}
    fill={ink}
    fill-opacity="0.06"
    stroke={ink}
    stroke-opacity="0.35"
    vector-effect="non-scaling-stroke"
  />
  <Lanes {helm} {camera} {preview} />
{:else if ship && preview}
  <Sightlines {board} from={preview.at} shots={preview.shots} {unit} />
  <Ghost
    {camera}
    piece={ship}
    pose={preview}
    {ink}
    ondrag={(to) => helm.pointAt(to)}
    onface={controls?.move?.turns ? (to, heading) => helm.face(to, heading) : undefined}
  />
{/if}
