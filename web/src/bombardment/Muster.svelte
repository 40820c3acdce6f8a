<!-- @component Each side's pieces, to pick from. -->
<script lang="ts">
  import { colour } from "../game/board";
  import Rungs from "./Rungs.svelte";
  import type { Board, Piece } from "./siege.svelte";

  interface Props {
    board: Board;
    current: string;
    ready?: string[];
    onpick: (id: string) => void;
  }
  let { board, current, ready = [], onpick }: Props = $props();

  const coming = ({ id, status, kind, side }: Piece) =>
    status === "waiting" && (ready.includes(id) || (side === "a" && kind === "ship"));
  const listed = (piece: Piece) => piece.kind !== "missiles" && (["active", "away"].includes(piece.status) || coming(piece));
</script>

<nav aria-label="Forces">
  {#each Object.entries(board.sides) as [side, { name }] (side)}
    {const pieces = $derived(Object.values(board.pieces).filter((piece) => piece.side === side && listed(piece)))}
    {#if pieces.length}<h4 style:color={colour(side)}>{name}</h4>{/if}
    {#each pieces as { id, name, level, hull, full_hull, status, focus } (id)}
      <button
        class={["quiet", { ready: ready.includes(id) }]}
        style:--side={colour(side)}
        style:--left="{full_hull ? (100 * hull) / full_hull : 0}%"
        aria-current={id === current}
        title={[name, focus, ready.includes(id) && "ready"].filter(Boolean).join(", ")}
        onclick={() => onpick(id)}
        {@attach (button) => void (id === current && button.scrollIntoView({ block: "nearest" }))}
      >
        <svg viewBox="-7 -9 14 18" aria-hidden="true">{#if status === "active"}<Rungs {level} />{/if}</svg>
        <span>{name}{focus && status === "active" ? ` · ${focus[0].toUpperCase()}` : ""}</span>
      </button>
    {/each}
  {/each}
</nav>

<style>
  nav {
    display: grid;
    flex: none;
    grid-template-columns: 1fr 1fr;
    gap: 1px 4px;
    max-height: 44%;
    overflow-y: auto;
    padding: 2px 8px 8px;
    border-bottom: 1px solid var(--line);
  }
  h4 {
    grid-column: 1 / -1;
    margin: 6px 4px 2px;
  }
  nav button.quiet {
    min-height: calc(var(--target) - 10px);
    justify-content: start;
    gap: 4px;
    padding: 0 2px 2px 5px;
    background: linear-gradient(90deg, var(--side) var(--left), transparent 0) right 4px bottom 1px / calc(100% - 26px) 2px no-repeat;
    font-size: 12.5px;
  }
  .ready {
    box-shadow: inset 3px 0 var(--accent);
  }
  nav button.quiet[aria-current="true"] {
    border-color: var(--text);
  }
  svg {
    width: 12px;
    flex: none;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @media (max-width: 1279px) and (orientation: landscape) {
    nav {
      display: none;
    }
  }
</style>
