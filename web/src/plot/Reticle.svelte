<!-- Brackets around a ship or marker, with an optional tag. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { isAwaited, isShip, pieceOf } from "../game/board";
  import { place } from "../game/geometry";
  import { drawnRadius } from "./labels";

  interface Props {
    board: Board;
    id: string;
    unit: number;
    label?: string;
    strong?: boolean;
    ink?: string;
  }
  let { board, id, unit, label = "", strong = false, ink = "var(--accent)" }: Props = $props();

  const piece = $derived(pieceOf(board, id));
  const at = $derived(piece && !(isShip(piece) && isAwaited(piece)) ? piece.at : undefined);
  const r = $derived(
    piece && isShip(piece) ? drawnRadius(piece, unit) * (piece.quadrants.length ? 1.5 : 1.1) + 3 : Math.max(15, (piece?.radius ?? 0) / unit + 4),
  );
  const width = $derived(label.length * 6.5 + 10);
</script>

{#if at}
  <g transform={place(at, 0, unit)}>
    <path
      d="M{-r},{7 - r}v-7h7M{r - 7},{-r}h7v7M{r},{r - 7}v7h-7M{7 - r},{r}h-7v-7"
      fill="none"
      stroke={ink}
      stroke-width={strong ? 2 : 1}
    />
    {#if label}
      <rect x={r + 2} y={-r} {width} height="17" rx="3" fill={strong ? ink : "var(--panel)"} stroke={ink} />
      <text x={r + 2 + width / 2} y={12.5 - r} fill={strong ? "var(--bg)" : ink}>{label}</text>
    {/if}
  </g>
{/if}

<style>
  text {
    font-size: 12px;
    font-weight: 600;
    text-anchor: middle;
  }
</style>
