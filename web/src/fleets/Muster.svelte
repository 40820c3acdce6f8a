<!-- @component The fleet's ships, by squadron. -->
<script lang="ts">
  import { tick } from "svelte";
  import { LONGEST_NAME } from "../lobby/draft.svelte";
  import type { DraftShip } from "../lobby/fleet.svelte";
  import Portrait from "../lobby/Portrait.svelte";
  import { counted } from "../lobby/words";
  import type { Workbench } from "./workbench.svelte";

  const { bench }: { bench: Workbench } = $props();

  let list: HTMLElement;

  const points = (ship: DraftShip) => ship.report?.points ?? ship.data.points;
  const total = (ships: DraftShip[]) => ships.reduce((sum, ship) => sum + points(ship), 0);

  $effect(() => {
    if (bench.selected) list.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  });

  /** Keeps the keyboard's place in the list. */
  async function remove(ships: DraftShip[]): Promise<void> {
    bench.selected = ships[0];
    bench.remove(ships);
    await tick();
    (list.querySelector<HTMLElement>('[aria-current="true"] + button') ?? list).focus();
  }
</script>

<div class="muster" tabindex="-1" bind:this={list}>
  {#if !bench.ships.length}<p class="muted">Add ships from the shipyard, or have a fleet generated for your budget.</p>{/if}
  {#each bench.groups as { key, ships } (key)}
    {#if key}
      <header>
        <input
          aria-label="Squadron name"
          maxlength={LONGEST_NAME}
          value={ships[0].squadron}
          onchange={({ currentTarget }) => [...ships].forEach((ship) => (ship.squadron = currentTarget.value))}
        />
        <span class="muted">{counted(ships.length, "ship")} · {total(ships)}</span>
        <button class="quiet remove" aria-label="Remove {ships[0].squadron}" onclick={() => remove(ships)}>×</button>
      </header>
    {/if}
    <ul class={{ squadron: key }}>
      {#each ships as ship (ship)}
        {const name = $derived(ship.name.trim())}
        <li>
          <button class="quiet ship" aria-current={ship === bench.selected} onclick={() => (bench.selected = ship)}>
            <Portrait data={ship.data} side="a" />
            <span class="what">
              <b>{ship.commander ? "★ " : ""}{name || ship.data.name}</b>
              <span class="muted">{[name && ship.data.name, ...ship.fitted].filter(Boolean).join(" · ")}</span>
            </span>
            {points(ship)}
          </button>
          <button class="quiet remove" aria-label="Remove {name || ship.data.name}" onclick={() => remove([ship])}>×</button>
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .muster {
    min-height: 60px;
    flex: 1;
    overflow-y: auto;
  }
  p {
    margin: 40px;
    text-align: center;
  }
  header,
  li {
    display: flex;
    align-items: center;
  }
  header {
    border-top: 1px solid var(--line);
    background: var(--bg);
    font-size: 13.5px;
  }
  header input[aria-label] {
    min-width: 0;
    flex: 1;
    border-color: transparent;
    background: none;
    color: var(--accent);
    font: 600 15px var(--display);
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li:has([aria-current="true"]) {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }
  .ship {
    display: grid;
    min-height: 46px;
    flex: 1;
    grid-template-columns: 84px minmax(0, 1fr) auto;
    padding: 0 6px 0 8px;
    line-height: 1.15;
    text-align: left;
  }
  .squadron .ship {
    min-height: var(--target);
    grid-template-columns: 64px minmax(0, 1fr) auto;
    padding-left: 28px;
  }
  .what > * {
    display: block;
    overflow-wrap: anywhere;
  }
  .what .muted {
    font-size: 12.5px;
  }
  .remove {
    padding: 0;
    color: var(--muted);
    font-size: 22px;
  }
</style>
