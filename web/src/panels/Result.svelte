<script lang="ts">
  import type { Result } from "../api/types";
  import { campaignOf } from "../campaign/links";
  import { colour } from "../game/board";
  import { links } from "../router.svelte";
  import Dialog from "./Dialog.svelte";

  type Line = { ship: string; reason: string; points: number };
  interface Props {
    table: {
      id: string;
      players: Record<string, string>;
      board: { scenario: string; sides: Record<string, { name: string; score: number; lines: Line[] }> };
    };
    result: Result;
    replay: string;
    named?: (id: string) => string;
    onclose: () => void;
  }
  let { table, result, replay, named = (id) => id, onclose }: Props = $props();

  const people = $derived(Object.keys(table.players).filter((side) => table.players[side] === "person"));
  const title = $derived.by(() => {
    if (!result.winner) return "A draw";
    if (people.length === 1) return result.winner === people[0] ? "Victory" : "Defeat";
    return `Victory for ${table.board.sides[result.winner].name}`;
  });
</script>

<Dialog {title} {onclose}>
  <h4>{table.board.scenario}</h4>
  <p class="verdict">{result.reason}</p>
  <div class="sides">
    {#each Object.entries(table.board.sides) as [side, fleet] (side)}
      <section style:--side={colour(side)} aria-label={fleet.name}>
        <h3>{fleet.name} {#if side === result.winner}<small>Winner</small>{/if}</h3>
        <p class="score">{result.scores[side] ?? fleet.score}</p>
        <div class="lines">
          {#each fleet.lines as line, i (i)}
            <p class="line">
              <span>{named(line.ship)} <span class="muted">{line.reason}</span></span><b>{line.points}</b>
            </p>
          {:else}
            <p class="muted">No points scored.</p>
          {/each}
        </div>
      </section>
    {/each}
  </div>
  <div class="row">
    {#if campaignOf(table.id)}
      <a class="button primary" href={links.campaign(campaignOf(table.id))}>Back to the campaign</a>
    {:else}
      <a class="button primary" href={links.new}>New battle</a>
    {/if}
    <a class="button" href={replay}>Watch the replay</a>
    <a class="button" href={links.start}>All battles</a>
  </div>
</Dialog>

<style>
  .verdict {
    font-size: 17px;
  }
  .lines {
    max-height: 32dvh;
    overflow-y: auto;
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
    margin: 16px 0 20px;
  }
  section {
    padding: 12px 14px;
    border-top: 2px solid var(--side);
    background: var(--bg);
  }
  h3 {
    display: flex;
    justify-content: space-between;
    margin: 0;
    color: var(--side);
  }
  small {
    color: var(--accent);
  }
  .score {
    font: 600 44px var(--display);
  }
  .line {
    display: flex;
    justify-content: space-between;
    gap: 10px;
    padding: 2px 0;
    font-size: 14px;
  }
</style>
