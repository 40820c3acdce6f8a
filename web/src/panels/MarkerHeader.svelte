<!-- The top of an ordnance marker's card. -->
<script lang="ts">
  import type { MarkerCard } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import { colour } from "../game/board";
  import { sentence } from "../game/words";
  import Icon from "./Icon.svelte";

  let { marker, onclose }: { marker: MarkerCard; onclose?: () => void } = $props();

  const { kind, craft, side, strength } = $derived(marker);
  const kinds = $derived(craft.filter((each, i) => craft.indexOf(each) === i));
  const tally = (each: string) => `${sentence(each)} × ${craft.filter((other) => other === each).length}`;
</script>

<header>
  <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
    <OrdnanceMarker {kind} {craft} {side} {strength} radius={1} />
  </svg>
  <div>
    <h2 style:color={colour(side)}>{marker.name}</h2>
    {#if kind !== "mine"}
      <p class="muted">{kinds.map(tally).join(", ") || `${sentence(kind)}, strength ${strength}`}</p>
    {/if}
    <p>{marker.note}</p>
  </div>
  {#if onclose}<button class="quiet" aria-label="Close card" onclick={onclose}><Icon name="close" /></button>{/if}
</header>

<style>
  header {
    display: flex;
    align-items: start;
    gap: 8px;
  }
  svg {
    flex: none;
    width: 48px;
  }
  div {
    flex: 1;
  }
  h2 {
    margin: 0;
    font-size: 17px;
  }
  p {
    font-size: 13px;
  }
  button {
    padding: 0;
  }
</style>
