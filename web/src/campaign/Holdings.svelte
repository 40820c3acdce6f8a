<!-- @component The planets and fleets that the seat has or knows of, and its orders for this turn. -->
<script lang="ts">
  import Icon from "../panels/Icon.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Listing from "./Listing.svelte";
  import type { CampaignTable, Flotilla, Place } from "./types";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();

  const { chart, orders, directives } = $derived(table.situation);
  const own = (card: Place | Flotilla) => Boolean(table.seat) && card.owner === table.seat;
</script>

{#snippet list(cards: (Place | Flotilla)[])}
  {#each cards as card (card.id)}
    <Listing {campaign} {card} figure={"army" in card ? card.army : card.strength} unit={"army" in card ? "Army" : "Points"} />
  {/each}
{/snippet}

<nav aria-label="Planets and fleets">
  {#each [["Your planets", chart.places.filter(own)], ["Your fleets", chart.fleets.filter(own)], ["Detected", chart.fleets.filter((each) => !own(each))]] as const as [title, cards] (title)}
    {#if cards.length}<h4>{title}</h4>{@render list(cards)}{/if}
  {/each}
  <details open={!table.seat}>
    <summary><h4>Other planets</h4></summary>
    {@render list(chart.places.filter((each) => !own(each)))}
  </details>
</nav>
{#if orders.length || table.may_delegate}
  <section aria-label="Orders">
    <header>
      <h4>Orders</h4>
      {#each directives as each (each.label)}
        <button class="quiet muted" onclick={() => campaign.take(each)}>{each.label}</button>
      {/each}
    </header>
    <ol>
      {#each orders as order, n (n)}
        <li>
          <span>{order.label}</span>
          {#if !order.ban}
            <button class="quiet" aria-label="Cancel: {order.label}" onclick={() => campaign.take(order)}>
              <Icon name="close" />
            </button>
          {/if}
        </li>
      {/each}
    </ol>
    {#if table.may_delegate}<button onclick={() => campaign.delegate()}>Have a bot draft them</button>{/if}
  </section>
{/if}

<style>
  nav {
    min-height: 90px;
    flex: 1;
    padding: 0 6px 6px;
    overflow-y: auto;
  }
  nav h4 {
    margin: 10px 6px 2px;
  }
  summary {
    padding: 8px 6px;
    color: var(--muted);
    cursor: pointer;
  }
  summary h4 {
    display: inline;
    margin: 0;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  section {
    display: flex;
    max-height: 48%;
    flex-direction: column;
    padding: 4px 8px 8px 12px;
    border-top: 1px solid var(--line);
  }
  header,
  li {
    display: flex;
    min-height: 26px;
    align-items: center;
    justify-content: space-between;
    font-size: 13px;
  }
  ol {
    margin: 0;
    padding: 0;
    overflow-y: auto;
  }
  :is(header, li) button {
    min-height: calc(var(--target) - 8px);
    padding: 0;
  }
</style>
