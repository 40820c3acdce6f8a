<!-- @component What a comparison is to alter. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import type { Schemas, Side } from "../api/types";
  import Card from "../cards/Card.svelte";
  import { findSaved, titleOf } from "../fleets/library";
  import { ADVANTAGE_CARDS, Draft, SUB_PLOTS } from "../lobby/draft.svelte";
  import { sideName, SIDES } from "../lobby/words";
  import Choice from "./Choice.svelte";
  import RuleToggles from "./RuleToggles.svelte";
  import { plus } from "./words";
  import type { Errand } from "./work.svelte";

  const { draft, errand }: { draft: Draft; errand: Errand } = $props();

  const DECK_OPTION = "card-deck";
  /** Holds only the rules to be tried. */
  const trial = untrack(() => new Draft(draft.catalogue, draft.library));
  let what = $state("rule");
  let side = $state<Side>("a");
  let points = $state(150);
  let standard = $state.raw<Schemas["CardFace"][]>([]);

  const inPlay = $derived([...draft.rules, ...(draft.subPlots ? [SUB_PLOTS] : [])]);
  const cards = $derived((draft.rules.includes(ADVANTAGE_CARDS) && draft.deck?.cards) || standard);
  let card = $derived(cards[0]);
  const saved = $derived(draft.library.saved.filter(({ fleet }) => fleet.ships.length));
  let fleet = $derived(saved[0]?.id);

  untrack(() => errand).attempt(async () => (standard = (await api.decks(""))[0].cards));

  export function change(): Partial<Schemas["Change"]> {
    if (what === "card") return { cards: { [side]: [card.id] } };
    if (what === "points") {
      if (!points) throw new Error("Choose some points to add or take away.");
      return { points: { [side]: points } };
    }
    if (what === "fleet") {
      if (!fleet) throw new Error("Save a fleet in the fleet builder first.");
      return { fleets: { [side]: findSaved(saved, fleet).fleet } };
    }
    trial.rules = trial.rules.filter((id) => !inPlay.includes(id));
    if (!trial.rules.length) throw new Error("Tick a rule to try.");
    const rules = trial.catalogue.rules.filter(({ id }) => trial.rules.includes(id));
    const altered = trial.ruleChoices().filter(({ value, values }) => value !== values[0]);
    const options = Object.fromEntries(altered.map(({ id, value }) => [id, value]));
    if (trial.deck && trial.rules.includes(ADVANTAGE_CARDS)) options[DECK_OPTION] = trial.deck.text;
    return { rules: rules.map(({ id }) => id), options };
  }
</script>

<Choice label="What to change" options={[["rule", "A rule"], ["card", "A card"], ["points", "Points"], ["fleet", "A fleet"]]} bind:value={what} />
{#if what === "rule"}
  <RuleToggles draft={trial} except={inPlay} />
{:else}
  <Choice label="For" options={SIDES.map((each) => [each, `For ${sideName(each)}`])} bind:value={side} />
  {#if what === "card" && card}
    <select aria-label="Card" bind:value={card}>
      {#each cards as face (face.id)}<option value={face}>{face.title}</option>{/each}
    </select>
    <div class="card"><Card face={card} /></div>
  {:else if what === "points"}
    <output class="figure" style:color="var(--side-{side})">{plus(points)} <small>points</small></output>
    <input type="range" aria-label="Points" min="-500" max="500" step="25" bind:value={points} />
    <p class="note">{points < 0 ? "It leaves behind ships worth at least that." : "It gains stock ships of its own list for up to that."}</p>
  {:else if what === "fleet" && saved.length}
    <select aria-label="Other fleet" bind:value={fleet}>
      {#each saved as each (each.id)}<option value={each.id}>{titleOf(each.fleet)}, {each.points} pts</option>{/each}
    </select>
    <p class="note">It takes the place of that side’s fleet.</p>
  {:else if what === "fleet"}
    <p class="note">A fleet that you save in the fleet builder can take the place of either side’s.</p>
  {/if}
{/if}

<style>
  .card {
    width: 210px;
    margin: auto;
  }
  output {
    margin-top: 10px;
    text-align: center;
  }
  small {
    font-size: 17px;
  }
</style>
