<!-- A ship's or marker's card. `children`, its controls, go between the header and the data sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { MarkerCard, ShipCard } from "../api/types";
  import { isShip } from "../game/board";
  import MarkerHeader from "./MarkerHeader.svelte";
  import ShipHeader from "./ShipHeader.svelte";
  import ShipSheet from "./ShipSheet.svelte";

  interface Props {
    piece?: ShipCard | MarkerCard;
    onclose?: () => void;
    children?: Snippet;
  }
  let { piece, onclose, children }: Props = $props();
</script>

{#key piece?.id}
  <section class="stack" aria-label="Ship card">
    {#if piece && isShip(piece)}
      <ShipHeader ship={piece} {onclose} />
    {:else if piece}
      <MarkerHeader marker={piece} {onclose} />
    {/if}
    <div class="stack">
      {@render children?.()}
      {#if !piece}
        <p class="muted">Select any ship to see its card, fire arcs and range bands.</p>
      {:else if isShip(piece)}
        <ShipSheet ship={piece} />
      {/if}
    </div>
  </section>
{/key}

<style>
  section {
    height: 100%;
    padding: 10px 12px 0;
  }
  div {
    min-height: 0;
    overflow-y: auto;
    margin: 0 -12px;
    padding: 2px 12px 12px;
  }
</style>
