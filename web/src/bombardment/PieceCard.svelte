<!-- @component A piece's card. `children`, its controls, go between the header and the data sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { colour } from "../game/board";
  import { count, sentence } from "../game/words";
  import Pips from "../panels/Pips.svelte";
  import Portrait from "./Portrait.svelte";
  import { LEVELS, type Design, type Piece } from "./siege.svelte";

  let { piece, designs, children }: { piece?: Piece; designs: Record<string, Design>; children?: Snippet } = $props();

  const UNDESIGNED: Record<string, string> = {
    counter: "A battery, or a blank",
    blank: "A decoy",
    troops: "Troops in the open",
    missiles: "Missiles",
    section: "City section of unknown type",
  };
  const design = $derived(piece?.kind === "missiles" ? undefined : designs[piece?.design ?? ""]);
</script>

<section class="stack" aria-label="Piece card">
  {#if piece}
    <header style:color={colour(piece.side)}>
      <Portrait {...piece} size={54} look={design?.look} />
      <div>
        <h2>{piece.name}</h2>
        <p class="muted">
          {design ? `${piece.name.includes(design.name) ? "" : `${design.name}, `}${design.points} points` : piece.focus ? `${sentence(piece.focus)} section` : UNDESIGNED[piece.kind]}
          · {piece.status === "active" ? LEVELS[piece.level] : sentence(piece.status)}
        </p>
        {#if piece.full_hull}
          <p><Pips left={piece.hull} of={piece.full_hull} label="hull" /> <span>Hull {piece.hull}/{piece.full_hull}</span></p>
        {/if}
        <p class="row">
          {#if piece.shields}<b>{count(piece.shields, "shield")} up</b>{/if}
          {#if piece.troops}<b>{piece.troops < 0 ? "Garrison unknown" : count(piece.troops, "squad")}</b>{/if}
          {#if piece.boarders}<b class="bad">{count(piece.boarders, "enemy squad")}</b>{/if}
          {#if piece.hidden}<b>Unrevealed</b>{/if}
          {#each piece.notes as note (note)}<b>{note}</b>{/each}
        </p>
      </div>
    </header>
  {/if}
  <div class="stack body">
    {@render children?.()}
    {#if design}
      <dl>
        {#each design.figures as [name, value] (name)}<div><dt>{name}</dt><dd>{value}</dd></div>{/each}
      </dl>
      <ul>{#each design.systems as system (system)}<li>{system}</li>{/each}</ul>
    {:else if !piece}
      <p class="muted">Select any piece to see its card.</p>
    {/if}
  </div>
</section>

<style>
  section {
    height: 100%;
    padding: 10px 12px 0;
  }
  header {
    --pip: 6px;
    display: flex;
    gap: 8px;
    font-size: 13px;
  }
  h2 {
    margin: 0;
    font-size: 17px;
  }
  span {
    margin-left: 4px;
  }
  span,
  b {
    color: var(--text);
  }
  .row {
    gap: 3px;
    margin-top: 3px;
  }
  b {
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: 3px;
    font-size: 12px;
  }
  .bad {
    color: var(--danger);
  }
  .body {
    min-height: 0;
    overflow-y: auto;
    margin: 0 -12px;
    padding: 2px 12px 12px;
  }
  dl {
    display: flex;
    justify-content: space-around;
    margin: 4px 0 0;
    padding: 6px 0;
    border-block: 1px solid var(--line);
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 11px;
  }
  dd {
    margin: 0;
    font-weight: 600;
  }
  ul {
    margin: 0;
    padding-left: 16px;
    color: #c5cedb;
    font-size: 13px;
  }
</style>
