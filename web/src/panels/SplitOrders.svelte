<!-- A star fort's orders: pick some quadrants, and one command check serves them all. -->
<script lang="ts">
  import type { OrderControl, Schemas, ShipCard } from "../api/types";
  import OrderIcon from "../art/OrderIcon.svelte";
  import type { Helm } from "../game/helm.svelte";
  import { nearest } from "../game/geometry";
  import { sentence } from "../game/words";
  import SpecialOrders from "./SpecialOrders.svelte";

  let { helm, ship, split }: { helm: Helm; ship: ShipCard; split: Schemas["QuadrantOrders"][] } = $props();

  const free = $derived(split.filter(({ orders }) => orders.some(({ ban }) => !ban)).map(({ name }) => name));
  /** At first, and after each order, those that have none. */
  let chosen = $derived(free.filter((name) => !ship.quadrants.find((each) => each.name === name)?.order));
  const group = $derived(split.filter(({ name }) => chosen.includes(name)));
  const orders = $derived(
    (group[0]?.orders ?? []).map(
      (_, i) =>
        nearest(
          group.map(({ orders }) => orders[i]),
          ({ ban, chance }) => (ban ? -1 : chance),
        )!,
    ),
  );

  function give({ order }: OrderControl) {
    helm.battle.play({ do: "split-order", ship: ship.id, order, quadrants: group.map(({ name }) => name) });
  }
</script>

<section class="stack" aria-label="Split orders">
  <h4>Quadrants to order</h4>
  <div>
    {#each ship.quadrants as { name, order, order_name, hits }, i (name)}
      <button
        aria-label={sentence(name)}
        aria-pressed={chosen.includes(name)}
        title={order_name}
        disabled={!free.includes(name)}
        onclick={() => (chosen = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name])}
      >
        <svg viewBox="-12 -12 24 24" aria-hidden="true">
          {#if order}
            <OrderIcon {order} />
          {:else}
            <circle r="11" fill="none" stroke="currentColor" opacity="0.5" />
            <path d="M0,0-7.8-7.8A11,11 0 0 1 7.8-7.8Z" transform="rotate({ship.heading + 90 * i})" fill="currentColor" />
          {/if}
        </svg>
        <span class={{ wrecked: !hits }}>{sentence(name)}</span>
      </button>
    {/each}
  </div>
  {#if orders.length}
    <SpecialOrders {orders} ongive={give} />
  {:else}
    <small class="muted">{free.length ? "Pick the quadrants that share a command check." : "None can take an order."}</small>
  {/if}
</section>

<style>
  section {
    gap: 4px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 4px;
    margin-bottom: 4px;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 1px;
    padding: 4px 0 2px;
    color: var(--muted);
    font-size: 13px;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--accent);
  }
  svg {
    width: 24px;
  }
  .wrecked {
    text-decoration: line-through;
  }
</style>
