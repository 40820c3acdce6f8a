<!-- @component The table of a bombardment, with the `children` and the animation above it. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Point } from "../api/types";
  import { bearing, between, distance, line } from "../game/geometry";
  import Briefing from "../panels/Briefing.svelte";
  import Stage from "../plot/Stage.svelte";
  import ZoomButtons from "../plot/ZoomButtons.svelte";
  import Action from "./Action.svelte";
  import Altimeter from "./Altimeter.svelte";
  import Land from "./Land.svelte";
  import { placeNames } from "./names";
  import type { Piece, Siege } from "./siege.svelte";
  import { inPlay, type Sight } from "./sight.svelte";
  import Token from "./Token.svelte";

  interface Props {
    siege: Siege;
    sight: Sight;
    selected: string;
    /** Pieces that are being set up. */
    drafted?: Piece[];
    ontap: (at: Point, under: Piece[]) => void;
    children?: Snippet;
  }
  let { siege, sight, selected, drafted = [], ontap, children: layer }: Props = $props();

  const { board, scene, progress } = $derived(siege.playback);
  const unit = $derived(sight.unit);
  const height = (piece: Piece) => (piece.kind === "section" ? -1 : piece.level);
  const pieces = $derived([...inPlay(board), ...drafted].sort((a, b) => height(a) - height(b)));
  const travellers = $derived(scene?.travels.map(({ actor }) => actor) ?? []);
  const flying = $derived(
    (scene?.travels ?? []).flatMap(({ actor, points: [from, to] }) => {
      const piece = board.pieces[actor];
      const at = between(from, to, progress * progress * (3 - 2 * progress));
      return piece ? [{ ...piece, at, heading: distance(from, to) ? bearing(from, to) : piece.heading }] : [];
    }),
  );
  const terrain = untrack(() => ({ width: board.table[0], height: board.table[1], mountains: board.mountains }));
  const names = $derived(placeNames(pieces.filter(({ level }) => !sight.faded[level]), selected, unit, board.section_side));
  let pointer = $state.raw<Point | null>(null);
  const hovered = $derived(pointer && sight.piecesAt(pieces, pointer)[0]?.id);

  $effect(() => {
    if (scene) untrack(() => sight.reveal(scene.event.points));
  });
</script>

{#snippet token(piece: Piece)}
  <Token
    {piece}
    {unit}
    design={siege.table?.designs[piece.design]}
    side={board.section_side}
    faded={sight.faded[piece.level]}
    label={names.get(piece.id)}
    named={piece.kind !== "section" && (piece.id === selected || piece.id === hovered)}
  />
{/snippet}

<div>
  <Stage
    camera={sight}
    banner={scene?.event.kind === "turn" ? scene.event.text : ""}
    ontap={(at) => ontap(at, sight.piecesAt(pieces, at))}
    bind:pointer
  >
    {#snippet lower()}
      <Land {...terrain} />
      {#each pieces.filter(({ id }) => !travellers.includes(id)) as piece (piece.id)}
        {const holder = $derived(board.pieces[piece.held_by])}
        {#if holder}<path class="hair" d={line([holder.at, piece.at])} stroke="#e08aff" stroke-width="3" opacity="0.6" />{/if}
        {@render token(piece)}
      {/each}
    {/snippet}
    {#snippet upper()}
      {@render layer?.()}
      {#each flying as piece (piece.id)}{@render token(piece)}{/each}
      {#if scene}<Action {scene} {unit} t={progress} />{/if}
    {/snippet}
    {#snippet header()}<Briefing {board} shut /><ZoomButtons camera={sight} />{/snippet}
  </Stage>
  <Altimeter {sight} {pieces} />
</div>

<style>
  div {
    display: grid;
    height: 100%;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
</style>
