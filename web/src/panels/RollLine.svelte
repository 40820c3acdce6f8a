<script lang="ts">
  import type { Roll } from "../api/types";
  import { modifier, sentence, shift } from "../game/words";
  import Die from "./Die.svelte";

  let { roll, kind }: { roll: Roll; kind: string } = $props();

  // Batteries' modifiers change the number of dice, not the score that each needs.
  const explain = $derived((kind === "batteries" || kind === "heavy-gunz") && roll.purpose === "hit" ? shift : modifier);

  const total = $derived(roll.dice.reduce((sum, die) => sum + die, 0));

  function success(die: number): boolean | undefined {
    if (roll.reading === "each") return die >= roll.need;
    if (roll.reading === "at-most") return total <= roll.need;
  }
</script>

<div class="roll">
  <span>{sentence(roll.purpose)}</span>
  {#each roll.dice as value, i (i)}<Die {value} sides={roll.sides} success={success(value)} />{/each}
  <span class="need">
    {#if roll.reading === "each"}
      needs {roll.need}+
    {:else if roll.reading === "at-most"}
      = {total}, needs {roll.need} or less
    {:else if roll.dice.length > 1}
      = {total}
    {/if}
  </span>
  {#each roll.modifiers as each, i (i)}<span>({explain(each)})</span>{/each}
</div>

<style>
  .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
    margin-top: 2px;
    color: var(--muted);
    font-size: 12px;
  }
  span {
    margin-right: 3px;
  }
  .need {
    margin-left: 3px;
  }
</style>
