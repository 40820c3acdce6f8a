<!-- @component One side of a scenario that deals its own forces: who commands it, and a few of its cards. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { Side } from "../api/types";
  import Card from "../cards/Card.svelte";
  import { links } from "../router.svelte";
  import type { Draft } from "./draft.svelte";
  import PlayerSelect from "./PlayerSelect.svelte";
  import { sideName } from "./words";

  const { draft, side }: { draft: Draft; side: Side } = $props();

  const SAMPLES = [0, 3, 6];
  const faction = $derived(draft.scenario.factions[side]);
  const decks = api.decks("");
  const deck = $derived(decks.then((all) => all.find(({ name }) => name.startsWith(faction))?.cards ?? []));
</script>

<section aria-label={sideName(side)} style:grid-area={side} style:--paint="var(--side-{side})">
  <header>
    <h2>{sideName(side)} <small>{faction} {draft.scenario.parts[side].toLowerCase()}</small></h2>
    <PlayerSelect {draft} {side} />
  </header>
  {#await deck then cards}
    <div class="samples">
      {#each cards.filter((_, i) => SAMPLES.includes(i)) as face (face.id)}<Card {face} />{/each}
    </div>
    <a href={links.cards("")}>Read or print all {cards.length} cards</a>
  {:catch}
    <p class="muted">The cards could not be fetched.</p>
  {/await}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 12px;
    padding: 10px 12px;
    border: 1px solid var(--line);
    border-top: 2px solid var(--paint);
    border-radius: 6px;
    overflow-y: auto;
    background: var(--panel);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  h2 {
    margin: 0;
    color: var(--paint);
    font-size: 18px;
  }
  .samples {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
</style>
