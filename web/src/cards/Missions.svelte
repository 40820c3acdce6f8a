<!-- @component How far each side's missions have got. A click lays the cards themselves out. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { colour } from "../game/board";
  import Dialog from "../panels/Dialog.svelte";
  import { links } from "../router.svelte";
  import Card from "./Card.svelte";

  let { board, game }: { board: Board; game: string } = $props();

  let open = $state(false);

  const sides = $derived(
    Object.keys(board.sides).map((side) => ({
      side,
      missions: Object.values(board.missions).filter((mission) => mission.side === side),
    })),
  );
</script>

{#snippet pips(points: number)}
  <span class="pips" role="img" aria-label="{points} of 2 points">{"◆".repeat(points) + "◇".repeat(2 - points)}</span>
{/snippet}

{#if sides.some(({ missions }) => missions.length)}
  <button class="quiet tracker" aria-label="Mission cards" onclick={() => (open = true)}>
    {#each sides as { side, missions } (side)}
      <span class="side" style:color={colour(side)}>
        {#each missions as { face, face_down, progress, points } (face.id)}
          <span class={["mission", { face_down }]} title="{face.title}: {progress}">
            {@render pips(points)}
            {face.title}
          </span>
        {/each}
      </span>
    {/each}
  </button>
{/if}

{#if open}
  <Dialog title="Mission cards" wide onclose={() => (open = false)}>
    <div class="stack">
      {#each sides as { side, missions } (side)}
        <div class="hand" role="group" aria-label={board.sides[side].name}>
          {#each missions as { face, face_down, progress, points } (face.id)}
            <figure class={{ face_down }}>
              <Card {face} />
              <figcaption style:color={colour(side)}>{@render pips(points)} {progress}</figcaption>
            </figure>
          {/each}
        </div>
      {/each}
      <a href={links.cards(game)}>Read or print the whole decks</a>
    </div>
  </Dialog>
{/if}

<style>
  .tracker {
    display: grid;
    width: 100%;
    flex: none;
    grid-template-columns: 1fr 1fr;
    align-items: start;
    gap: 6px;
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
    font-size: 12px;
    font-weight: 400;
    text-align: left;
  }
  .side {
    min-width: 0;
  }
  .mission {
    display: block;
    overflow: hidden;
    line-height: 17px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .face_down {
    font-style: italic;
    opacity: 0.65;
  }
  .pips {
    font-style: normal;
  }
  .hand {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(178px, 1fr));
    gap: 10px;
  }
  figure {
    margin: 0;
  }
  figcaption {
    font-size: 13px;
    text-align: center;
  }
</style>
