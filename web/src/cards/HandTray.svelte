<!-- @component The hand, tucked under the edge of the table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { colour } from "../game/board";
  import Card from "./Card.svelte";
  import type { Hand } from "./hand.svelte";
  import PlayedCards from "./PlayedCards.svelte";

  let { hand }: { hand: Hand } = $props();

  let reviewing = $state(false);
  let width = $state(0);

  const { helm, lifted, covered } = $derived(hand);
  const { playback } = $derived(helm.battle);
  const board = $derived(playback.board);
  const seat = $derived(helm.table.seat);
  const sides = $derived(Object.entries(board.cards));
  const event = $derived(playback.scene?.event);
  const shown = $derived(event?.kind === "card" ? playback.scene?.after.cards[event.seat].played.at(-1) : undefined);

  $effect(() => {
    if (seat) untrack(() => hand.cover());
  });
</script>

{#if sides.length}
  <section aria-label="Cards" class={{ lifting: lifted }}>
    <div class="piles">
      <button title="The cards that have been played" onclick={() => (reviewing = true)}>
        Cards
        {#each sides as [side, { held }] (side)}
          <b style:color={colour(side)} title="{board.sides[side].name} holds {held}">{held}</b>
        {/each}
      </button>
      {#if hand.shared && helm.table.hand.length}
        <button onclick={() => hand.turnOver()}>{covered ? "Show my hand" : "Hide my hand"}</button>
      {/if}
    </div>
    <div class="hand" role="group" aria-label="Hand" bind:clientWidth={width} style:--room="{width / helm.table.hand.length}px">
      {#each covered ? [] : helm.table.hand as card (card.face.id)}
        {const playable = $derived(helm.live && card.plays.length > 0)}
        <div class="slot">
          <button
            class={{ playable }}
            aria-label={card.face.title + (playable ? ", playable" : "")}
            aria-pressed={card === lifted}
            onclick={() => hand.toggle(card.face.id)}
          >
            <Card face={card.face} />
          </button>
        </div>
      {/each}
    </div>
  </section>
  {#if shown && event}
    <div class="shown" style:--edge={colour(event.seat)}><Card face={shown.face} /></div>
  {/if}
  {#if reviewing}<PlayedCards {board} game={helm.table.id} onclose={() => (reviewing = false)} />{/if}
{/if}

<style>
  section {
    --width: 200px;
    --peek: 40px;
    position: absolute;
    display: flex;
    align-items: end;
    gap: 10px;
    padding: 0 10px;
    overflow: clip;
    inset: 0;
    pointer-events: none;
  }
  button {
    pointer-events: auto;
  }
  .piles {
    display: flex;
    flex: none;
    gap: 6px;
    margin-bottom: 6px;
    font-size: 14px;
  }
  .hand {
    display: flex;
    min-width: 0;
    flex: 1;
    justify-content: end;
  }
  /* The slots narrow as the hand grows. */
  .slot {
    --strip: min(var(--room), var(--width) + 6px);
    width: var(--strip);
    height: var(--peek);
    flex: none;
  }
  .slot button {
    position: relative;
    display: block;
    flex: none;
    width: var(--width);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 10px;
    box-shadow: -3px 0 8px #000;
    filter: brightness(0.72);
    translate: 0 0;
  }
  /* Tucked away, a card is only as wide as its slot, and its name is set to be read at that width. */
  .slot button:not(:hover, :focus-visible),
  .lifting .slot button {
    width: calc(var(--strip) - 4px);
    min-width: 0;
    height: 120px;
    align-content: start;
    overflow: hidden;
    background: #0c121b;
    & :global(.face > :not(header)),
    & :global(header span) {
      display: none;
    }
    & :global(.face) {
      padding: 6px 3px;
      outline: none;
    }
    & :global(h3) {
      font-size: clamp(8px, var(--strip) / 7.5, 13px);
      line-height: 1.1;
      overflow-wrap: normal;
    }
  }
  .slot:nth-last-child(-n + 2) {
    display: flex;
    align-items: start;
    justify-content: end;
  }
  .slot .playable {
    border-color: var(--accent);
    box-shadow: 0 0 12px 1px #e3b86288;
    filter: none;
    translate: 0 -8px;
  }
  .slot [aria-pressed="true"] {
    visibility: hidden;
  }
  section:not(.lifting) .slot button:focus-visible {
    z-index: 1;
    filter: none;
    translate: 0 calc(var(--peek) - 100%);
  }
  @media (hover: hover) {
    section:not(.lifting) .slot button:hover {
      z-index: 1;
      filter: none;
      translate: 0 calc(var(--peek) - 100%);
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .slot button {
      transition: translate 0.15s 0.05s;
    }
  }
  .shown {
    position: absolute;
    width: 230px;
    border: 2px solid var(--edge);
    border-radius: 12px;
    box-shadow: 0 8px 40px #000;
    inset: 52px auto auto 12px;
    pointer-events: none;
  }
</style>
