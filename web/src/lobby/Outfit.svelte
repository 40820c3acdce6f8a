<!-- @component A ship's name, squadron, commander and options. `squadrons` is the id of a list of names to suggest. -->
<script lang="ts">
  import { LONGEST_NAME } from "./draft.svelte";
  import type { DraftShip } from "./fleet.svelte";

  const { ship, squadrons }: { ship: DraftShip; squadrons: string } = $props();

  const cost = (points: number) => (points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "free");
</script>

<div class="outfit">
  <label><span>Ship name</span><input placeholder="Any" maxlength={LONGEST_NAME} bind:value={ship.name} /></label>
  <label>
    <span>Squadron</span>
    <input placeholder="None" list={squadrons} maxlength={LONGEST_NAME} bind:value={ship.squadron} />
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
  <label>
    <span>Leadership</span>
    {#if ship.report?.sheet.leadership}
      <select disabled><option>Fixed at {ship.report.sheet.leadership}</option></select>
    {:else}
      <select bind:value={ship.leadership}>
        <option value={null}>Rolled</option>
        {#each { length: 10 }, n (n)}<option value={10 - n}>{10 - n}</option>{/each}
      </select>
    {/if}
  </label>
  {#each ship.report?.options ?? [] as { id, name, points, options } (id)}
    <label class="tick">
      <input type="checkbox" checked={ship.options.includes(id)} onchange={() => ship.refit(options)} />
      <div>{name} <span>{cost(points)}</span></div>
    </label>
  {/each}
</div>

<style>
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
