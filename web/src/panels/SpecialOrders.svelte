<script lang="ts">
  import type { OrderControl } from "../api/types";
  import OrderIcon from "../art/OrderIcon.svelte";
  import { modifier, percent } from "../game/words";
  import BanNote from "./BanNote.svelte";

  let { orders, ongive }: { orders: OrderControl[]; ongive: (order: OrderControl) => void } = $props();

  const check = (order: OrderControl) =>
    order.need >= 12 ? "" : [`Needs ${order.need} or less on 2D6`, ...order.modifiers.map(modifier)].join(" · ");

  // What every order shares is said once.
  const open = $derived(orders.filter((order) => !order.ban && check(order)));
  const sharedCheck = $derived(open.length && open.every((order) => check(order) === check(open[0])));
  const sharedBan = $derived(orders.every((order) => order.ban && order.ban.reason === orders[0].ban?.reason));
</script>

<section class="stack" aria-label="Special orders">
  <h4>Special orders</h4>
  {#if sharedBan}
    <BanNote ban={orders[0].ban!} />
  {:else}
    {#if sharedCheck}<small class="muted">{check(open[0])}</small>{/if}
    {#each orders as order, i (order.order)}
      <button disabled={!!order.ban} aria-keyshortcuts={String(i + 1)} onclick={() => ongive(order)}>
        <svg viewBox="-12 -12 24 24" aria-hidden="true"><OrderIcon order={order.order} /></svg>
        <b>{order.name}</b>
        <span class="chance">{order.ban ? "" : percent(order.chance)}</span>
        <small>
          {#if order.ban}<BanNote ban={order.ban} />{:else}{order.effect} {sharedCheck ? "" : check(order)}{/if}
        </small>
      </button>
    {/each}
  {/if}
</section>

<style>
  section {
    gap: 4px;
  }
  button {
    display: grid;
    grid-template-columns: 24px 1fr auto;
    gap: 0 9px;
    padding: 3px 8px 4px;
    font-size: 14px;
    line-height: 1.2;
    text-align: left;
  }
  button:disabled {
    border-style: dashed;
    background: none;
    color: var(--muted);
    opacity: 1;
  }
  svg {
    grid-row: span 2;
  }
  button:enabled :is(svg, .chance) {
    color: var(--accent);
  }
  small {
    font-size: 12.5px;
  }
  button small {
    grid-column: span 2;
    color: var(--muted);
  }
</style>
