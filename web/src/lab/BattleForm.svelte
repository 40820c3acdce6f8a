<!-- @component Sets up an experiment in which bots play whole battles. The forces are chosen as for a new game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Briefing from "../lobby/Briefing.svelte";
  import DealtSide from "../lobby/DealtSide.svelte";
  import type { Draft } from "../lobby/draft.svelte";
  import Roster from "../lobby/Roster.svelte";
  import Shipyard from "../lobby/Shipyard.svelte";
  import { SIDES } from "../lobby/words";
  import Asking from "./Asking.svelte";
  import ChangePicker from "./ChangePicker.svelte";
  import type { Inquiry } from "./requests";
  import RuleToggles from "./RuleToggles.svelte";
  import SearchPicker from "./SearchPicker.svelte";
  import Vignette from "./Vignette.svelte";
  import { INQUIRIES } from "./words";
  import { Errand } from "./work.svelte";

  const { draft, kind }: { draft: Draft; kind: Exclude<Inquiry, "odds"> } = $props();

  const TERMS = {
    match: { unit: "Games", amounts: [50, 200, 1000], verb: "Play the games" },
    comparison: { unit: "Pairs of games", amounts: [50, 200, 1000], verb: "Play both ways" },
    "break-even": { unit: "Games at each budget", amounts: [10, 40, 200], verb: "Find the even points" },
  };
  const terms = untrack(() => TERMS[kind]);
  // The forces are kept from the last question, but its title would not fit this one.
  untrack(() => (draft.name = ""));
  const errand = new Errand();
  const restock = () => errand.attempt(() => draft.restock());
  let games = $state(terms.amounts[1]);
  let picking = $state(false);
  let changes = $state<ChangePicker>();
  let searches = $state<SearchPicker>();

  async function request(): Promise<object> {
    // Default forces make room for whatever the optional rules sell.
    await draft.restock();
    return { battle: await draft.request(), games, ...(changes && { change: changes.change() }), ...searches?.search() };
  }

  function swap(): void {
    draft.swapSides();
    restock();
  }
</script>

<Asking {kind} {errand} {...terms} {request} bind:amount={games} bind:seed={draft.seed}>
  {#if kind === "comparison"}
    <ChangePicker {draft} {errand} bind:this={changes} />
  {:else if kind === "break-even"}
    <SearchPicker {draft} bind:this={searches} />
  {:else}
    <div class="picture"><Vignette {kind} /></div>
    <p>{INQUIRIES[kind].blurb}</p>
    <p class="note">200 games tell a win rate to within 7 points either way, and 1,000 to within 3. The admiral is far slower than the captain.</p>
  {/if}

  {#snippet subject()}
    <div class={["battle", { picking }]}>
      <div class="tools">
        <select aria-label="Scenario" bind:value={() => draft.scenario, (chosen) => errand.attempt(() => draft.chooseScenario(chosen))}>
          {#each draft.catalogue.scenarios as scenario (scenario.id)}<option value={scenario}>{scenario.name}</option>{/each}
        </select>
        <button popovertarget="rules">Optional rules ({draft.rules.length})</button>
        {#if !draft.scenario.dealt}
          <button onclick={() => (picking = !picking)}>{picking ? "Done picking" : "Pick ships"}</button>
          <button onclick={swap}>Swap sides</button>
        {/if}
        <input aria-label="Title" placeholder="A title, if you like" maxlength="80" bind:value={draft.name} />
      </div>
      {#if picking && !draft.scenario.dealt}<Shipyard {draft} />{:else}<Briefing {draft} onresize={restock} />{/if}
      {#each SIDES as side (side)}
        {#if draft.scenario.dealt}
          <DealtSide {draft} {side} />
        {:else}
          <Roster {draft} {side} narrow={picking} attempt={errand.attempt} />
        {/if}
      {/each}
    </div>
  {/snippet}
</Asking>
<div id="rules" popover="auto">
  <h3>Rules in every game</h3>
  <RuleToggles {draft} onchange={restock} />
</div>

<style>
  .battle {
    display: grid;
    grid-template:
      "tools tools" auto
      "briefing briefing" auto
      "a b" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px 14px;
  }
  .picking {
    grid-template:
      "tools tools" auto
      "a shipyard" minmax(0, 1fr)
      "b shipyard" minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.5fr);
  }
  .battle :global([aria-label="Scenario"] > h2) {
    display: none;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    grid-area: tools;
    gap: 8px;
  }
  select {
    font: 600 17px var(--display);
  }
  input {
    min-width: 0;
    flex: 1 1 150px;
  }
  [popover] {
    width: min(440px, 94vw);
    max-height: 80dvh;
    padding: 16px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 10px 40px #000;
  }
  h3 {
    margin-bottom: 10px;
  }

  @media (max-width: 600px) {
    .battle {
      grid-template: "tools" "briefing" "a" "b" "shipyard" / minmax(0, 1fr);
    }
  }
</style>
