<!-- @component What the optional rules hold against a fleet, with the ships that would put it right. -->
<script lang="ts">
  import type { ClassData } from "../api/types";
  import type { DraftSide } from "./fleet.svelte";
  import { capitalised, counted } from "./words";

  const { fleet, classes }: { fleet: DraftSide; classes: ClassData[] } = $props();
</script>

<!-- Default forces are replaced when the rules change, so they fall short only for a moment. -->
{#each fleet.edited ? fleet.shortfalls : [] as { reason, ships }, index (index)}
  <div role="note" aria-label="Shortfall">
    <span>{capitalised(reason)}.</span>
    {#if ships.length}
      <button onclick={() => fleet.enlist(ships, classes)}>Add {counted(ships.length, ships[0].class)}</button>
    {/if}
  </div>
{/each}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    padding: 6px 12px;
    border-left: 3px solid var(--danger);
    background: color-mix(in srgb, var(--danger) 12%, var(--panel));
    font-size: 13px;
  }
  span {
    flex: 1 1 180px;
  }
</style>
