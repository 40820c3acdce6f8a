<!-- @component A piece on the table. The higher it flies, the further off its shadow falls. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { colour } from "../game/board";
  import { place } from "../game/geometry";
  import District from "./District.svelte";
  import Glyph from "./Glyph.svelte";
  import { isAloft, isRoomy, radiusOf } from "./names";
  import Rungs from "./Rungs.svelte";
  import type { Design, Piece } from "./siege.svelte";

  interface Props {
    piece: Piece;
    design?: Design;
    unit: number;
    side: number;
    faded?: boolean;
    named?: boolean;
    /** Where its name goes, in pixels from it. */
    label?: Point;
  }
  let { piece, design, unit, side, faded = false, named = false, label }: Props = $props();

  const { kind, level, heading, at } = $derived(piece);
  const section = $derived(kind === "section");
  const aloft = $derived(isAloft(piece));
  const radius = $derived(radiusOf(piece, unit, side));
  const health = $derived(piece.full_hull ? piece.hull / piece.full_hull : 1);
  const roomy = $derived(isRoomy(unit));
  const garrison = $derived(kind === "troops" || (roomy && (section || kind === "battery") && piece.troops > 0));
</script>

{#snippet count(squads: number, x: number, y: number, ink: string)}
  <g transform="translate({x} {y})">
    <rect x="-9" y="-6.5" width="18" height="13" rx="6.5" fill={ink} stroke="#04070c" />
    <text y="3.6" font-size="10.5" font-weight="600" text-anchor="middle" fill="#04070c">{squads}</text>
  </g>
{/snippet}

<g
  transform={place(at, 0, unit)}
  color={colour(piece.side)}
  opacity={faded ? 0.13 : piece.status === "waiting" ? 0.45 : 1}
  data-piece={piece.id}
  data-level={level}
  data-faded={faded}
>
  {#if section}
    <g transform="scale({radius})"><District focus={piece.focus} {health} /></g>
  {:else}
    {#if level && aloft}
      <g transform="translate({level * 3.5} {level * 4.5}) rotate({heading}) scale({radius * (1 - level * 0.08)})" color="#000" opacity={0.7 - level * 0.12}>
        <Glyph {kind} look={design?.look} />
      </g>
    {/if}
    <g transform="rotate({heading}) scale({radius})"><Glyph {kind} look={design?.look} /></g>
    {#if aloft || kind === "missiles"}
      <g transform="translate({-radius * (aloft ? 1 : 0.6) - 4} {-radius * 0.5}) scale({aloft ? 1 : 0.7})"><Rungs {level} /></g>
    {/if}
  {/if}
  {#if health < 1 && health > 0}
    {const width = $derived(radius * 1.7)}
    <g transform="translate({-width / 2} {section ? radius * 0.9 - 4 : radius + 1})">
      <rect {width} height="3.5" fill="#04070c" stroke="#04070c" />
      <rect width={width * health} height="3.5" fill={health < 0.35 ? "var(--danger)" : "var(--good)"} />
    </g>
  {/if}
  {#if garrison}{@render count(piece.troops, section ? radius - 10 : radius * 0.7, section ? 8 - radius : -radius * 0.7, "currentColor")}{/if}
  {#if piece.boarders}{@render count(piece.boarders, 10 - radius, 8 - radius, colour(piece.side === "a" ? "b" : "a"))}{/if}
  {#if named || label}
    <text class="caption" x={label?.[0]} y={label ? label[1] + 4 : radius + 16} style:font-size={named ? null : "10.5px"} fill={named ? "var(--text)" : "currentColor"}>{piece.name}</text>
  {/if}
</g>
