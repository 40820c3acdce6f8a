<!-- @component What each side has played, with the cards that are still in effect first. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { colour } from "../game/board";
  import { counted } from "../lobby/words";
  import Dialog from "../panels/Dialog.svelte";
  import { links } from "../router.svelte";
  import Card from "./Card.svelte";

  let { board, game, onclose }: { board: Board; game: string; onclose: () => void } = $props();
</script>

<Dialog title="Cards played" {onclose}>
  <div class="stack">
    {#each Object.entries(board.cards) as [side, { held, left, played }] (side)}
      <p>
        <b style:color={colour(side)}>{board.sides[side].name}</b>
        <span class="muted">holds {counted(held, "card")}, with {left} left to draw, and has played {played.length}.</span>
      </p>
      <div class="played">
        {#each [...played].reverse().sort((a, b) => +!a.on.length - +!b.on.length) as { face, on } (face.id)}
          <figure>
            <Card {face} />
            <figcaption class={{ muted: !on.length }}>
              {on.length ? `In effect on ${on.map((id) => board.ships[id].name).join(", ")}` : "Spent"}
            </figcaption>
          </figure>
        {/each}
      </div>
    {/each}
    <a href={links.cards(game)}>Read or print the whole deck</a>
  </div>
</Dialog>

<style>
  .played {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    gap: 10px;
  }
  figure {
    margin: 0;
  }
  figcaption {
    font-size: 13px;
    text-align: center;
  }
  figcaption:not(.muted) {
    color: var(--good);
  }
</style>
