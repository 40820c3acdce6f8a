<!-- @component Saved games under a heading, each to be continued or replayed, or deleted after asking. -->
<script lang="ts">
  import type { GameSummary } from "../api/types";
  import { isCampaign, linkTo } from "../campaign/links";
  import { myTurn, online } from "../online/online.svelte";
  import { capitalised, fleetName, progress } from "./words";

  interface Props {
    title: string;
    games: GameSummary[];
    ondelete?: (game: GameSummary) => void;
  }

  const { title, games, ondelete }: Props = $props();

  const when = new Intl.DateTimeFormat(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

  const commander = (game: GameSummary, side: string) =>
    fleetName(game, side) + (game.players[side] === "person" ? "" : ` (${capitalised(game.players[side])})`);

  function verb(game: GameSummary): string {
    const room = online.rooms[game.id];
    if (game.result) return isCampaign(game) ? "Review" : "Replay";
    if (!room) return "Continue";
    const awaited = game.waiting.map((seat) => fleetName(game, seat)).join(", ");
    return myTurn(room) ? "Your turn" : `Waiting for ${awaited || "others"}`;
  }
</script>

{#if games.length}
  <section aria-label={title}>
    <h2>{title}</h2>
    <ul>
      {#each games as game (game.id)}
        <li>
          <a href={linkTo(game)}>
            <span><b>{game.name}</b> · {progress(game)}</span>
            <time class="muted" datetime={game.updated}>{when.format(new Date(game.updated))}</time>
            <span class="muted">{Object.keys(game.players).sort().map((side) => commander(game, side)).join(" v ")}</span>
            <span class="verb">{verb(game)} ›</span>
          </a>
          {#if ondelete}
            <button class="quiet" aria-label="Delete {game.name}" title="Delete" onclick={() => ondelete(game)}>
              <svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
                <path d="M2.5 4.5h13M7 4.5V2h4v2.5M4 4.5 5 16h8l1-11.5M7.5 7.5V13M10.5 7.5V13" />
              </svg>
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin: 0 0 6px;
    color: var(--muted);
    font-size: 14px;
    letter-spacing: 0.1em;
  }
  ul {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 1px 12px;
    padding: 8px 12px;
    border-radius: 5px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
  a,
  button {
    outline-offset: -2px;
  }
  span {
    overflow-wrap: anywhere;
  }
  .muted {
    font-size: 13.5px;
  }
  .verb {
    color: var(--accent);
    text-align: right;
  }
  path {
    fill: none;
    stroke: var(--muted);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
  }
</style>
