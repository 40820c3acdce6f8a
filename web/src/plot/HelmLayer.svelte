<!-- What the player has in hand, drawn over the ships. -->
<script lang="ts">
  import { isOnTable } from "../game/board";
  import { place } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import type { Camera } from "./camera.svelte";
  import Ghost from "./Ghost.svelte";
  import Lanes from "./Lanes.svelte";
  import Reticle from "./Reticle.svelte";
  import Sightlines from "./Sightlines.svelte";

  let { helm, camera }: { helm: Helm; camera: Camera } = $props();

  const { ship, controls, question } = $derived(helm);
  const { aim, preview } = $derived(helm.previewer);
  const board = $derived(helm.table.board);
  const unit = $derived(camera.unit);
</script>

{#each helm.table.controls.actions.filter((action) => action.subject) as action, i (i)}
  <Reticle {board} id={action.subject} {unit} />
{/each}
{#if ship && isOnTable(ship)}<Reticle {board} id={ship.id} {unit} ink="var(--text)" strong />{/if}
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
{:else if ship && (!aim || aim.aim === "fire")}
  <Sightlines {board} from={ship.at} shots={helm.shots} target={helm.target} {unit} />
{:else if ship && preview && aim?.aim === "launch" && controls?.launch}
  <Lanes {helm} {camera} {ship} {preview} option={controls.launch} />
{:else if ship && preview}
  <Sightlines {board} from={preview.at} shots={preview.shots} {unit} />
  <Ghost {helm} {camera} {ship} {preview} />
{/if}
