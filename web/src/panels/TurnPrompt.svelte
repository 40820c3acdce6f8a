<!-- The player's buttons when no question is open. -->
<script lang="ts">
  import type { Action } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import Icon from "./Icon.svelte";

  let { helm }: { helm: Helm } = $props();

  const { battle, selected } = $derived(helm);
  const { ready, actions } = $derived(helm.table.controls);
  const phase = $derived(helm.table.board.phase);

  function act(action: Action) {
    if (action.ban) battle.notice = action.ban;
    else battle.play(action.command);
  }
</script>

<div class="row">
  {#if ready.some((id) => id !== selected)}
    <button onclick={() => helm.cycleShip(1)}>Next ship <Icon name="next" /></button>
  {/if}
  {#if phase === "deployment"}
    <button onclick={() => battle.delegate("phase")}>Deploy for me</button>
  {:else if ready.length}
    {#if phase === "movement"}
      <button onclick={() => battle.delegate("hold-course")}>Hold course for the rest</button>
    {/if}
    <span class="computer" role="group" aria-label="Let the computer fly">
      <span class="muted">Computer flies</span>
      {#if ready.includes(selected)}<button onclick={() => battle.delegate("ship", selected)}>this ship</button>{/if}
      <button onclick={() => battle.delegate("phase")}>this phase</button>
    </span>
  {/if}
  {#each actions as action, i (i)}
    <button
      class={{ primary: action === helm.lastAction }}
      aria-disabled={!!action.ban}
      title={action.ban?.reason ?? action.warning}
      onclick={() => act(action)}
    >
      {#if action.ban}<Icon name="ban" />{:else if action.warning}<Icon name="warning" />{/if}
      {action.label}
    </button>
  {/each}
  {#if actions.length > 2 && !ready.length}
    <button onclick={() => battle.delegate("phase")}>Computer flies this phase</button>
  {/if}
</div>

<style>
  .computer {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    margin: 0 4px;
  }
  button {
    padding-inline: 9px;
  }
</style>
