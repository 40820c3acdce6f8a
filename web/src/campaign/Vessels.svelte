<!-- @component Ships with their hits. One opens to its service record and what can be done with it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Pips from "../panels/Pips.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Directives from "./Directives.svelte";
  import Likeness from "./Likeness.svelte";
  import type { Vessel } from "./types";

  /** What `before` draws stands at the start of each ship's line. */
  const { campaign, ships, before }: { campaign: Campaign; ships: Vessel[]; before?: Snippet<[Vessel]> } = $props();
</script>

{#each ships as ship (ship.id)}
  <details>
    <summary>
      {@render before?.(ship)}
      <Likeness {campaign} shipClass={ship.ship_class} />
      <span><b>{ship.name}</b><small class="muted">{[ship.ship_class, ...ship.notes].join(" · ")}</small></span>
      <Pips left={ship.left} of={ship.hits} label="hits" />
    </summary>
    <div class="stack">
      {#each ship.rules as line, n (n)}<small>{line}</small>{/each}
      {#each ship.record as line, n (n)}<small class="muted">{line}</small>{:else}<small class="muted">No record.</small>{/each}
      <Directives {campaign} directives={ship.directives} />
    </div>
  </details>
{/each}

<style>
  details {
    border-bottom: 1px solid var(--line);
  }
  summary {
    display: flex;
    min-height: var(--target);
    align-items: center;
    gap: 8px;
    cursor: pointer;
    --pip: 4px;
  }
  summary:hover {
    background: var(--raised);
  }
  summary > span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 12px;
  }
  .stack {
    gap: 3px;
    padding: 4px 0 8px;
  }
</style>
