<!-- A ship in the roster. With a `number` it is a small chip, for the escorts of a squadron. -->
<script lang="ts">
  import type { ShipCard } from "../api/types";
  import { isAwaited } from "../game/board";
  import { condition } from "../game/words";
  import Pips from "./Pips.svelte";

  interface Props {
    ship: ShipCard;
    current: boolean;
    ready: boolean;
    number?: number;
    /** In a large fleet, the hits are a thin bar and a mark stands for "ready". */
    tight: boolean;
    onpick: (id: string) => void;
  }
  let { ship, current, ready, number, tight, onpick }: Props = $props();

  const lost = $derived(ship.status !== "active" && !isAwaited(ship));
  const title = $derived([ship.name, condition(ship), ready ? "ready" : ""].filter(Boolean).join(", "));
</script>

<button
  class={["quiet", { lost, ready, chip: number, tight: tight && !number }]}
  aria-current={current}
  aria-label={number || tight ? title : null}
  {title}
  onclick={() => onpick(ship.id)}
  {@attach (button) => void (current && button.scrollIntoView({ block: "nearest", inline: "nearest" }))}
>
  {#if number}
    <span class="name">{number}</span>
  {:else}
    <span class="name">{ship.commander ? "★ " : ""}{ship.name}</span>
    <small>
      {#if !lost}<Pips left={ship.hits} of={ship.starting_hits} label="hits" />{:else if !tight}{condition(ship)}{/if}
      {#if ready && !tight}<b>ready</b>{/if}
    </small>
  {/if}
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: var(--entry, 100%);
    padding: 1px 6px;
    font-size: 13px;
    line-height: 1.2;
    text-align: left;
    align-content: center;
  }
  button.tight {
    min-height: calc(var(--target) - 10px);
    padding-block: 0;
  }
  .tight.ready {
    box-shadow: inset 3px 0 var(--accent);
  }
  .tight small,
  .tight small :global(i) {
    height: 4px;
  }
  button.chip {
    width: auto;
    min-width: calc(var(--target) - 16px);
    min-height: calc(var(--target) - 10px);
    padding: 0;
    border-color: color-mix(in srgb, currentColor 45%, transparent);
    border-radius: 3px;
    font-size: 12px;
    text-align: center;
  }
  button.chip.ready {
    border-bottom: 3px solid var(--accent);
  }
  button.chip.lost {
    border-color: var(--line);
    border-style: dashed;
  }
  button[aria-current="true"],
  button.chip[aria-current="true"] {
    border-color: var(--text);
    background: var(--raised);
  }
  .name {
    overflow: hidden;
    color: var(--text);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lost .name {
    color: var(--muted);
    text-decoration: line-through;
  }
  small {
    display: flex;
    gap: 4px;
    height: 14px;
    align-items: center;
    justify-content: space-between;
    font-size: 11px;
  }
  small :global(span) {
    overflow: hidden;
  }
  b {
    flex: none;
    color: var(--accent);
  }
</style>
