<!-- The player's buttons when no question is open. -->
<script lang="ts">
  import type { Helm } from "../game/helm.svelte";
  import { percent } from "../game/words";
  import Icon from "./Icon.svelte";

  let { helm }: { helm: Helm } = $props();

  const { battle, selected, pressing, ship, guns } = $derived(helm);
  const { ready, actions, tools, ships } = $derived(helm.table.controls);
  const phase = $derived(helm.table.board.phase);
  const inHand = $derived(!ship ? "marker" : ship.squadron ? "squadron" : "ship");
  const interrupted = $derived(!actions.some(({ command }) => command.do === "end-phase"));
  const moving = $derived(Object.values(helm.table.controls.ships).some(({ move }) => move));
  const ordnance = $derived(!interrupted && !moving && (phase === "ordnance" || (phase === "shooting" && !guns)));
</script>

<div class="row">
  {#if pressing.some((id) => id !== selected)}
    <button onclick={() => helm.cycleShip(1)}>Next{phase === "ordnance" && !moving ? "" : " ship"} <Icon name="next" /></button>
  {/if}
  {#if phase === "deployment"}
    {#if helm.table.waiting.includes(helm.table.seat)}
      <button onclick={() => battle.delegate("phase")}>Deploy for me</button>
    {/if}
  {:else if pressing.length || tools.length || actions.length > 2}
    {#if Object.values(ships).some(({ move }) => move)}
      <button onclick={() => battle.delegate("hold-course")}>Hold course for the rest</button>
    {:else if guns}
      <button onclick={() => battle.delegate("fire")}>Fire all at best targets</button>
    {/if}
    <span class="computer" role="group" aria-label="Let the computer fly">
      <span class="muted">Computer flies</span>
      {#if ready.includes(selected)}
        <button onclick={() => battle.delegate("ship", selected)}>this {inHand}</button>
      {/if}
      {#if ordnance}
        <button onclick={() => battle.delegate("ordnance")}>the ordnance</button>
      {:else}
        <button onclick={() => battle.delegate("phase")}>this phase</button>
      {/if}
    </span>
  {/if}
  {#each tools.filter((tool) => tool !== helm.tool) as tool, i (i)}
    <button aria-disabled={!!tool.ban} title={tool.ban?.reason ?? tool.hint} onclick={() => helm.takeUp(tool)}>
      {#if tool.ban}<Icon name="ban" />{/if}
      {tool.label}
    </button>
  {/each}
  {#each actions as action, i (i)}
    <button
      class={{ primary: action === helm.lastAction }}
      aria-disabled={!!action.ban}
      title={action.ban?.reason ?? `${action.detail} ${action.warning}`.trim()}
      onclick={() => helm.act(action)}
    >
      {#if action.ban}<Icon name="ban" />{:else if action.warning}<Icon name="warning" />{/if}
      {action.label}{action.chance === null ? "" : ` · ${percent(action.chance)}`}
    </button>
  {/each}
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
