<!-- @component The card that the player has lifted, with the ways to play it. It leaves the table clear for aiming. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import BanNote from "../panels/BanNote.svelte";
  import Card from "./Card.svelte";
  import type { Hand } from "./hand.svelte";

  let { hand, card }: { hand: Hand; card: Schemas["HandCard"] } = $props();

  const aimed = $derived(hand.plays.some(({ subject }) => subject));
</script>

<section class="stack" aria-label="Lifted card">
  <div class="card"><Card face={card.face} /></div>
  {#if card.ban}<BanNote ban={card.ban} />{/if}
  {#if aimed}<p class="muted">Tap a marked target on the table, or choose one here.</p>{/if}
  {#each hand.plays as play, i (i)}
    <button class={{ primary: hand.plays.length === 1 }} onclick={() => hand.play(play)}>
      {aimed ? "Play on " : ""}{play.label}
      {#if i < 9}<kbd>{hand.plays.length === 1 ? "Enter" : i + 1}</kbd>{/if}
    </button>
  {/each}
  <button class="quiet" onclick={() => hand.toggle()}>Put it back <kbd>Esc</kbd></button>
</section>

<style>
  section {
    position: absolute;
    z-index: 1;
    padding: 12px;
    background: var(--panel);
    inset: 0;
    overflow-y: auto;
    font-size: 14px;
  }
  section > :global(*) {
    flex: none;
  }
  .card {
    width: 250px;
    align-self: center;
  }
  button {
    justify-content: space-between;
  }
</style>
