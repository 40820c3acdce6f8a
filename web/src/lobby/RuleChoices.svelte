<!-- @component The options of an optional rule that has been chosen. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import DeckOpener from "../cards/DeckOpener.svelte";
  import { links } from "../router.svelte";
  import { ADVANTAGE_CARDS, type Draft } from "./draft.svelte";
  import { capitalised, counted } from "./words";

  const { draft, rule }: { draft: Draft; rule: Schemas["RuleCard"] } = $props();

  const choices = $derived(draft.ruleChoices().filter(({ id }) => rule.choices.some((own) => own.id === id)));
  const named = (value: string, price: number) =>
    price && Number(value) ? `${value}, for ${Number(value) * price} points` : capitalised(value.replaceAll("-", " "));
</script>

{#each choices as { id, label, values, price, value } (id)}
  <label>
    <span>{label}</span>
    <select {value} onchange={(event) => (draft.ruleValues[id] = event.currentTarget.value)}>
      {#each values as each (each)}<option value={each}>{named(each, price)}</option>{/each}
    </select>
  </label>
{/each}
{#if rule.id === ADVANTAGE_CARDS}
  <div>
    <DeckOpener ondeck={(deck) => (draft.deck = deck)} />
    {#if draft.deck}
      <button class="quiet" onclick={() => (draft.deck = null)}>Use the standard deck</button>
      <span role="status">{draft.deck.name}: {counted(draft.deck.cards.length, "card")}</span>
    {:else}
      <a href={links.cards()} target="_blank">Read the standard deck</a>
    {/if}
  </div>
{/if}

<style>
  label,
  div {
    display: flex;
    align-items: center;
    gap: 6px 10px;
    margin-left: 30px;
    overflow-wrap: anywhere;
  }
  div {
    flex-wrap: wrap;
  }
  label span {
    width: 90px;
  }
  select {
    min-width: 0;
    flex: 1;
  }
</style>
