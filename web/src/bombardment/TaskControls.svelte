<!-- @component The controls of the piece in hand: its altitude and drive, its weapons and targets, or its troops. -->
<script lang="ts">
  import Stepper from "../panels/Stepper.svelte";
  import { steered, type Orders } from "./orders.svelte";
  import type { Task } from "./siege.svelte";

  let { orders, task }: { orders: Orders; task: Task } = $props();

  const { command } = $derived(orders);
  const level = $derived(orders.table.board.pieces[task.piece].level);
  const altitudes = $derived([
    ...(level ? [["down", level === 1 ? "Land" : "Descend"]] : []),
    ["hold", level ? "Stay level" : "Stay down"],
    ...(level < 3 ? [["up", level ? "Climb" : "Take off"]] : []),
  ]);
</script>

{#if command?.do === "fly"}
  <div class="tabs" role="group" aria-label="Altitude">
    {#each altitudes as [altitude, label] (altitude)}
      <button aria-pressed={steered(command) && command.altitude === altitude} onclick={() => orders.amend(steered(command) ? { altitude } : { altitude, drive: "main", ram: "" })}>
        {label}
      </button>
    {/each}
  </div>
  {#if task.towing}
    <label class="row">
      <input type="checkbox" checked={command.carry} onchange={() => orders.amend({ carry: !command.carry })} />
      Carry {task.towing}
    </label>
  {/if}
{:else}
  <div class="tabs" role="group" aria-label="Systems">
    {#each orders.tasks.filter(({ piece }) => piece === task.piece) as own (own.label)}
      <button aria-pressed={own === task} onclick={() => orders.takeUp(own)}>{own.label}</button>
    {/each}
  </div>
{/if}
{#if command?.do === "send"}
  <div class="row">
    Squads
    <Stepper label="squads" value={command.squads} least={1} most={task.most} onchange={(squads) => orders.amend({ squads })} />
    <button onclick={() => orders.amend({ squads: Math.ceil(task.most / 2) })}>Half</button>
    <button onclick={() => orders.amend({ squads: task.most })}>All</button>
  </div>
{/if}
<div class="choices" role="group" aria-label="Choices">
  {#each task.choices as choice, i (i)}
    <button
      aria-pressed={choice === orders.chosen}
      onclick={() => orders.choose(choice)}
      {@attach (button) => void (choice === orders.chosen && button.scrollIntoView({ block: "nearest" }))}
    >
      <span>{choice.label}</span><small class="muted">{choice.detail}</small>
    </button>
  {/each}
</div>
{#if command?.do === "send"}<small class="muted">Or tap open ground on the table.</small>{/if}

<style>
  .tabs {
    display: flex;
    gap: 4px;
  }
  .tabs button {
    flex: 1;
    padding-inline: 4px;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .choices {
    display: grid;
    flex: none;
    gap: 3px;
    max-height: 270px;
    overflow-y: auto;
  }
  .choices button {
    justify-content: space-between;
    padding: 2px 8px;
    font-size: 14px;
    line-height: 1.1;
    text-align: left;
  }
  small {
    font-size: 12px;
  }
  button small {
    text-align: right;
  }
</style>
