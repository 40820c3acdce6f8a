<!-- The tool in hand: its shapes, lanes and ghosts, and the handles that aim it. -->
<script lang="ts">
  import type { Point, Preview, Tool } from "../api/types";
  import { pieceOf } from "../game/board";
  import { ahead, bearing, place } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import { middle } from "../game/shapes";
  import type { Camera } from "./camera.svelte";
  import Ghost from "./Ghost.svelte";
  import Grip from "./Grip.svelte";
  import Knob from "./Knob.svelte";
  import Lanes from "./Lanes.svelte";

  let { helm, camera, tool, preview }: { helm: Helm; camera: Camera; tool: Tool; preview: Preview } = $props();

  /** How far in pixels a group's handles stand off from its ghosts. */
  const CLEAR = 52;

  const board = $derived(helm.table.board);
  const unit = $derived(camera.unit);
  const ink = $derived(preview.ban ? "var(--danger)" : "var(--accent)");
  const { ghosts, heading } = $derived(preview);
  const at = $derived(helm.aimPoint ?? preview.at);
  const group = $derived(ghosts.length > 1 && ghosts.some((ghost) => ghost.adjustable));
  const lead = $derived(group ? undefined : (ghosts.find(({ id }) => id === tool.subject) ?? ghosts[0]));
  const ondrag = $derived(tool.start ? (to: Point) => helm.pointAt(to) : undefined);
  const onface = $derived(tool.heading === null ? undefined : (to: Point, way: number) => helm.face(to, way));

  const centre = $derived(group ? middle(ghosts.map((ghost) => ghost.at)) : at);
  /** A handle on the group's axis, beyond its furthest ghost that way. */
  function beyond(way: number): Point {
    const [ux, uy] = ahead([0, 0], way, 1);
    const depths = ghosts.map((ghost) => (ghost.at[0] - centre[0]) * ux + (ghost.at[1] - centre[1]) * uy);
    return ahead(centre, way, Math.max(0, ...depths) + CLEAR * unit);
  }
  const [fore, aft] = $derived([beyond(heading), beyond(heading + 180)]);

  /** Where things were when the drag began. */
  let held = { at: [0, 0] as Point, aft: [0, 0] as Point, centre: [0, 0] as Point };
  const hold = () => (held = { at, aft, centre });
</script>

<Lanes {helm} {camera} {preview} />
{#each ghosts as pose (pose.id)}
  {const piece = $derived(pieceOf(board, pose.id))}
  {#if pose === lead}
    <Ghost {camera} {piece} {pose} {ink} {ondrag} {onface} />
  {:else}
    {const chosen = $derived(pose.id === helm.adjusting)}
    <Ghost
      {camera}
      {piece}
      {pose}
      ink={chosen ? "var(--text)" : ink}
      suffix="-{pose.id}"
      ondrag={pose.adjustable ? (to) => helm.adjust(pose.id, to) : undefined}
      onface={chosen && onface ? (to, way) => helm.adjust(pose.id, to, way) : undefined}
    />
  {/if}
{/each}
{#if group && ondrag}
  <g stroke={ink}><Knob glyph="move" at={aft} stalk={ahead(aft, heading, 26 * unit)} {unit} /></g>
  <text class="caption" transform={place(aft, 0, unit)} x="28" y="4" fill={ink}>All</text>
  <Grip
    name="all"
    at={aft}
    {camera}
    onstart={hold}
    ondrag={(to) => ondrag([held.at[0] + to[0] - held.aft[0], held.at[1] + to[1] - held.aft[1]])}
  />
{:else if ondrag && !lead && !preview.lanes.length}
  <circle transform={place(at, 0, unit)} r="20" fill="none" stroke={ink} stroke-width="1.5" stroke-dasharray="4 3" />
  <Grip name="aim" {at} {camera} {ondrag} />
{/if}
{#if onface && !lead && !helm.adjusting}
  <g stroke={ink}><Knob glyph="turn" at={fore} stalk={ahead(fore, heading, -26 * unit)} {heading} {unit} /></g>
  <Grip name="heading" at={fore} {camera} onstart={hold} ondrag={(to) => onface(held.at, bearing(held.centre, to))} />
{/if}
