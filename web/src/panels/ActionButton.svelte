<!-- One of a piece's actions, with its odds and its cost, or the rule that forbids it. -->
<script lang="ts">
  import type { Action } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { percent } from "../game/words";
  import BanNote from "./BanNote.svelte";
  import Warning from "./Warning.svelte";

  let { helm, action }: { helm: Helm; action: Action } = $props();
</script>

{#if action.ban}
  <BanNote subject={action.label} ban={action.ban} />
{:else}
  <button onclick={() => helm.act(action)}>
    <b>{action.label}</b>
    <span class="chance">{action.chance === null ? "" : percent(action.chance)}</span>
    {#if action.detail}<small class="muted">{action.detail}</small>{/if}
    {#if action.warning}<small><Warning text={action.warning} /></small>{/if}
  </button>
{/if}

<style>
  button {
    display: grid;
    flex: none;
    grid-template-columns: 1fr auto;
    gap: 1px 9px;
    padding: 4px 9px;
    font-size: 14px;
    line-height: 1.2;
    text-align: left;
  }
  .chance {
    color: var(--accent);
  }
  small {
    grid-column: span 2;
    font-size: 12.5px;
  }
</style>
