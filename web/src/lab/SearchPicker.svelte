<!-- @component Whose points a search varies, and how far. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import type { Draft } from "../lobby/draft.svelte";
  import { sideName, SIDES } from "../lobby/words";
  import Choice from "./Choice.svelte";
  import { whole } from "./words";

  const { draft }: { draft: Draft } = $props();

  let side = $state<Side>("b");
  let keep = $state(false);
  let low = $state<number | null>(null);
  let high = $state<number | null>(null);

  const fixed = $derived(side === "a" ? "b" : "a");
  const against = $derived(draft.sides[fixed].points);

  export const search = () => ({ side, keep, low: low ?? 0, high: high ?? 0 });
</script>

<p>
  How many points of <b style:color="var(--side-{side})">{draft.sides[side].faction}</b> ships does it take to match
  <b style:color="var(--side-{fixed})">{draft.sides[fixed].name || sideName(fixed)}</b>{against ? `, at ${whole(against)} points` : ""}?
</p>
<Choice label="Vary" options={SIDES.map((each) => [each, `Vary ${sideName(each)}`])} bind:value={side} />
<Choice label="Its ships" options={[[false, "Replace its ships"], [true, "Add to its ships"]]} bind:value={keep} />
<div>
  Try <input type="number" aria-label="Lowest budget" placeholder="Auto" min="30" bind:value={low} />
  to <input type="number" aria-label="Highest budget" placeholder="Auto" min="30" bind:value={high} /> points
</div>
<p class="note">Seven budgets are tried, with fresh stock ships in every game.</p>

<style>
  p:first-child {
    font-size: 17px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  input {
    width: 0;
    flex: 1;
  }
</style>
