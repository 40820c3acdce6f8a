<!-- @component Ships with their hits. One opens to its service record and what can be done with it. -->
<script lang="ts">
  import Pips from "../panels/Pips.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Directives from "./Directives.svelte";
  import Likeness from "./Likeness.svelte";
  import type { Vessel } from "./types";

  const { campaign, ships }: { campaign: Campaign; ships: Vessel[] } = $props();
</script>

{#each ships as ship (ship.id)}
  <details>
    <summary>
      <Likeness {campaign} shipClass={ship.ship_class} />
      <span><b>{ship.name}</b><small class="muted">{[ship.ship_class, ...ship.notes].join(" · ")}</small></span>
      <Pips left={ship.left} of={ship.hits} label="hits" />
    </summary>
    <div class="stack">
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
