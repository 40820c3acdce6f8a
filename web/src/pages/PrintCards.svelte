<!-- @component Decks to read, or to print nine cards to a sheet. With a `game` they are that game's. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "../api/client";
  import type { Schemas } from "../api/types";
  import Logo from "../art/Logo.svelte";
  import Card from "../cards/Card.svelte";
  import DeckOpener from "../cards/DeckOpener.svelte";
  import Alert from "../lobby/Alert.svelte";
  import { counted, messageOf } from "../lobby/words";
  import { links } from "../router.svelte";

  const PER_SHEET = 9;

  let { game }: { game: string } = $props();

  let decks = $state.raw<Schemas["DeckSheet"][]>([]);
  let chosen = $state(0);
  let problem = $state("");

  const cards = $derived(decks[chosen]?.cards ?? []);
  const sheets = $derived(cards.flatMap((_, i) => (i % PER_SHEET ? [] : [cards.slice(i, i + PER_SHEET)])));

  onMount(async () => {
    try {
      decks = await api.decks(game);
      if (!decks.length) problem = "This game is played without cards.";
    } catch (error) {
      problem = messageOf(error);
    }
  });
</script>

<svelte:head><title>Cards · High Orbit</title></svelte:head>

<header>
  <Logo size={30} />
  <h1>Cards</h1>
  <select aria-label="Deck" bind:value={chosen}>
    {#each decks as { name, cards }, i (i)}<option value={i}>{name} ({counted(cards.length, "card")})</option>{/each}
  </select>
  <DeckOpener ondeck={(deck) => ([decks, chosen] = [[...decks, deck], decks.length])} />
  <button class="primary" onclick={() => print()}>Print</button>
  <span class="muted">On A4 or Letter at 100%, each card is 63 × 88 mm.</span>
  <a class="button quiet" href={game ? links.game(game) : links.start}>Back to {game ? "the battle" : "start"}</a>
  {#if problem}<Alert message={problem} />{/if}
</header>
<main class="sheets">
  {#each sheets as sheet, i (i)}
    <section>
      {#each sheet as face (face.id)}<div><Card {face} paper /></div>{/each}
    </section>
  {/each}
</main>

<style>
  header {
    display: flex;
    max-width: 1200px;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px;
    margin: auto;
    padding: 10px 16px;
  }
  h1 {
    margin: 0;
    font-size: 23px;
  }
  select {
    max-width: 300px;
  }
  span {
    flex: 1;
  }
  main {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    justify-content: safe center;
    gap: 16px;
    padding: 8px 16px 24px;
  }
  section {
    display: grid;
    grid-template-columns: repeat(3, 63mm);
    grid-auto-rows: 88mm;
    justify-content: center;
    padding: 8mm;
    background: #fff;
  }
  /* The lines to cut along. */
  div {
    position: relative;
    outline: 0.5px dashed #aaa;
  }

  /* Three rows leave 15 mm of a Letter sheet. */
  @page {
    margin: 7mm;
  }
  @media print {
    :global(:root:has(.sheets)),
    :global(body:has(.sheets)) {
      background: none;
      color-scheme: light;
    }
    header {
      display: none;
    }
    main {
      display: block;
      padding: 0;
    }
    section {
      padding: 0.3mm;
      break-inside: avoid;
    }
    section + section {
      break-before: page;
    }
  }
</style>
