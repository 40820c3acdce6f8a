<!-- @component The points that are left, and what the defence in hand would take of them. -->
<script lang="ts">
  import type { Shop } from "../game/builder.svelte";

  const { shop, cost }: { shop: Shop; cost: number } = $props();

  const share = (points: number) => `${(100 * points) / (shop.budget || 1)}%`;
</script>

<section aria-label="Budget">
  <p><b>{shop.left}</b> <span class="muted">of {shop.budget} points left</span></p>
  {#if shop.lots.length}
    <ul aria-label="Rolled defences">
      {#each shop.lots as lot, i (i)}
        <li class={{ spent: shop.spent[i] }} style:flex={lot + 10} title={shop.spent[i] ? "Spent" : "Unspent"}>{lot}</li>
      {/each}
    </ul>
  {:else}
    <div class="bar"><i style:width={share(shop.left - cost)}></i><i class="cost" style:width={share(cost)}></i></div>
  {/if}
  <small class="muted">{shop.terms}</small>
</section>

<style>
  section {
    display: grid;
    gap: 4px;
    padding: 6px 12px 8px;
    border-bottom: 1px solid var(--line);
  }
  b {
    color: var(--accent);
    font: 600 30px var(--display);
  }
  .bar,
  ul {
    display: flex;
    margin: 0;
    padding: 0;
  }
  .bar {
    height: 8px;
    border-radius: 4px;
    background: var(--raised);
    overflow: hidden;
  }
  i {
    background: var(--accent);
    transition: width 0.2s;
  }
  .cost {
    opacity: 0.35;
  }
  li {
    margin-right: 3px;
    border: 1px solid var(--accent);
    border-radius: 4px;
    color: var(--accent);
    list-style: none;
    text-align: center;
  }
  .spent {
    border-color: var(--line);
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
