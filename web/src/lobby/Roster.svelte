<!-- @component One side of a new game: who commands it, and its ships. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Side } from "../api/types";
  import { LONGEST_NAME, type Draft } from "./draft.svelte";
  import Portrait from "./Portrait.svelte";
  import { counted, sideName } from "./words";

  const { draft, side }: { draft: Draft; side: Side } = $props();

  let list: HTMLElement;

  const fleet = $derived(draft.sides[side]);
  const over = $derived(fleet.ships.length > draft.scenario.most_ships);
  const player = $derived(draft.catalogue.players.find(({ id }) => id === fleet.player));

  // A new fleet shows from its top, and a ship added to one is brought into view.
  let shown: { ships?: unknown; count: number } = { count: 0 };
  $effect(() => {
    if (fleet.ships !== shown.ships) list.scrollTop = 0;
    else if (fleet.ships.length > shown.count) list.scrollTop = list.scrollHeight;
    shown = { ships: fleet.ships, count: fleet.ships.length };
  });

  /** Keeps the keyboard's place in the list. */
  async function remove(index: number): Promise<void> {
    fleet.ships.splice(index, 1);
    await tick();
    const buttons = list.querySelectorAll("button");
    (buttons[Math.min(index, buttons.length - 1)] ?? list).focus();
  }
</script>

<section aria-label={sideName(side)} style:grid-area={side} style:--paint="var(--side-{side})">
  <header>
    <h2>{sideName(side)}</h2>
    <input aria-label="Fleet name" placeholder="Fleet name" maxlength={LONGEST_NAME} bind:value={fleet.name} />
    <label for="player-{side}" class="muted">Played by</label>
    <select id="player-{side}" bind:value={fleet.player}>
      {#each draft.catalogue.players as { id, name } (id)}
        <option value={id}>{id === "person" ? name : `${name} (bot)`}</option>
      {/each}
    </select>
    <p class="muted">{player?.summary}</p>
  </header>
  <div class="ships" tabindex="-1" bind:this={list}>
    {#if !fleet.ships.length}<p class="muted">No ships yet. Add some from the shipyard.</p>{/if}
    <ul>
      {#each fleet.ships as ship, index (ship)}
        <li>
          <Portrait data={ship.data} {side} />
          <div>
            <b>{ship.data.name}</b>
            <span class="muted">{ship.data.points} pts</span>
            <input
              aria-label="Name of ship {index + 1}, {ship.data.name}"
              placeholder="Name (optional)"
              maxlength={LONGEST_NAME}
              bind:value={ship.name}
            />
          </div>
          <button
            type="button"
            class="quiet"
            aria-label="Remove {ship.name.trim() || ship.data.name}"
            onclick={() => remove(index)}>×</button
          >
        </li>
      {/each}
    </ul>
  </div>
  <div class="total" role="status">
    <span class={{ over }}>
      {counted(fleet.ships.length, "ship")}{over ? ` (limit ${draft.scenario.most_ships})` : ""}
    </span>
    <b>{fleet.points} pts</b>
  </div>
</section>

<style>
  section {
    display: flex;
    min-width: 0;
    min-height: 0;
    flex-direction: column;
    border: 1px solid var(--line);
    border-top: 3px solid var(--paint);
    border-radius: 8px;
    background: var(--panel);
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 6px 10px;
    padding: 10px 12px 8px;
  }
  h2 {
    margin: 0;
    color: var(--paint);
    font-size: 17px;
  }
  header p {
    min-height: 2.7em;
    margin: 0;
    grid-column: 1 / -1;
    font-size: 13px;
  }
  .ships {
    flex: 1;
    border-block: 1px solid var(--line);
    overflow-y: auto;
  }
  .ships p {
    margin: 24px;
    text-align: center;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 66px minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    padding: 6px 2px 7px 8px;
  }
  li + li {
    border-top: 1px solid var(--raised);
  }
  li span {
    float: right;
  }
  li input {
    width: 100%;
    margin-top: 2px;
    padding-inline: 8px;
    text-overflow: ellipsis;
  }
  li button {
    padding: 0;
    color: var(--muted);
    font-size: 22px;
  }
  .total {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 8px 12px;
  }
  .total b {
    color: var(--accent);
    font-size: 18px;
  }
  .over {
    color: var(--danger);
  }

  @media (900px < width <= 1200px) {
    li {
      grid-template-columns: 44px minmax(0, 1fr) auto;
      font-size: 14px;
    }
  }

  @media (600px < width <= 900px) {
    li {
      padding-block: 3px;
    }
    li div {
      display: grid;
      grid-template-columns: 84px minmax(0, 1fr);
      line-height: 1.2;
    }
    li input {
      margin: 0;
      grid-area: 1 / 2 / 3;
    }
    li b {
      align-self: end;
    }
  }
</style>
