<!-- A ship's card. `children`, its controls, go between the header and the data sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { ShipCard } from "../api/types";
  import ShipHeader from "./ShipHeader.svelte";
  import ShipSheet from "./ShipSheet.svelte";

  let { ship, onclose, children }: { ship?: ShipCard; onclose?: () => void; children?: Snippet } = $props();
</script>

{#key ship?.id}
  <section class="stack" aria-label="Ship card">
    {#if ship}
      <ShipHeader {ship} {onclose} />
      <div class="stack">
        {@render children?.()}
        <ShipSheet {ship} />
      </div>
    {:else}
      <p class="muted">Select any ship to see its card, fire arcs and range bands.</p>
    {/if}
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
