<!-- @component A ship of a new game's fleet. It opens to show its name, squadron, commander and options. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import { LONGEST_NAME } from "./draft.svelte";
  import type { DraftShip } from "./fleet.svelte";
  import Portrait from "./Portrait.svelte";

  const { ship, side, onremove }: { ship: DraftShip; side: Side; onremove: () => void } = $props();

  let open = $state(false);

  const cost = (points: number) => (points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "free");
</script>

<li>
  <button class="quiet ship" aria-expanded={open} onclick={() => (open = !open)}>
    <Portrait data={ship.data} {side} />
    <span class="what"><b>{ship.data.name}</b> <span class="muted">{ship.outfit}</span></span>
    <span class="muted">{ship.report?.points ?? ship.data.points} pts {open ? "▴" : "▾"}</span>
  </button>
  <button class="quiet remove" aria-label="Remove {ship.name.trim() || ship.data.name}" onclick={onremove}>×</button>
  {#if open}
    <div class="outfit">
      <label><span>Ship name</span><input placeholder="Any" maxlength={LONGEST_NAME} bind:value={ship.name} /></label>
      <label>
        <span>Squadron</span>
        <input placeholder="None" list="squadrons-{side}" maxlength={LONGEST_NAME} bind:value={ship.squadron} />
      </label>
      {#if ship.report?.commanders.length}
        <label>
          <span>Commander</span>
          <select bind:value={() => ship.commander, (id) => ship.appoint(id)}>
            <option value="">None</option>
            {#each ship.report.commanders as { id, name, points } (id)}
              <option value={id}>{name}, {cost(points)}</option>
            {/each}
          </select>
        </label>
      {/if}
      {#each ship.report?.options ?? [] as { id, name, points, options } (id)}
        <label class="tick">
          <input type="checkbox" checked={ship.options.includes(id)} onchange={() => ship.refit(options)} />
          <div>{name} <span>{cost(points)}</span></div>
        </label>
      {/each}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border-bottom: 1px solid var(--raised);
  }
  .ship {
    display: grid;
    min-height: 44px;
    grid-template-columns: 56px minmax(0, 1fr) auto;
    padding: 2px 0 2px 8px;
    line-height: 1.15;
    text-align: left;
  }
  .what > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .what .muted {
    font-size: 12.5px;
  }
  .remove {
    padding: 0;
    color: var(--muted);
    font-size: 22px;
  }
  .outfit {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 4px 10px;
    padding: 4px 12px 10px;
    background: var(--bg);
    font-size: 14px;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  label span {
    color: var(--muted);
    font-size: 12.5px;
  }
  .tick {
    min-height: var(--target);
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 4px;
    line-height: 1.1;
  }
</style>
