<!-- @component The chosen scenario, and its options. -->
<script lang="ts">
  import DefenceChoices from "./DefenceChoices.svelte";
  import type { Draft } from "./draft.svelte";
  import { capitalised, counted } from "./words";

  const { draft, onresize }: { draft: Draft; onresize: () => void } = $props();

  const TURN_LIMITS = [4, 6, 8, 10, 12, 15, 20];
  const scenario = $derived(draft.scenario);
  const handPicked = $derived(draft.sides.a.edited || draft.sides.b.edited || !draft.points);
</script>

<section aria-label="Scenario">
  <h2>{scenario.name}</h2>
  <div class="words">
    <p>{scenario.summary}</p>
    <p><b>Forces.</b> {scenario.forces}</p>
  </div>
  <p class="rolled" role="status">{draft.rolled}</p>
  <div class="choices">
    {#if scenario.sizes.length}
      <label>
        <span>Size</span>
        <select bind:value={() => draft.points, (points) => ((draft.points = points), onresize())}>
          {#each scenario.sizes as { points } (points)}<option value={points}>{points} points</option>{/each}
          {#if handPicked}<option value={0}>To fit the fleets</option>{/if}
        </select>
      </label>
    {/if}
    <label>
      <span>Battlezone</span>
      <select bind:value={draft.battlezone}>
        <option value="">The scenario’s own</option>
        <option value="none">None</option>
        <option value="random">Random</option>
        <option value="outer-system">Outer reaches or deep space</option>
        <option value="contested">Bid for it in secret</option>
        {#each draft.catalogue.battlezones as { id, name } (id)}<option value={id}>{capitalised(name)}</option>{/each}
      </select>
    </label>
    <label>
      <span>Turn limit</span>
      <select bind:value={draft.turnLimit}>
        <option value="">{scenario.turns ? `Its own ${scenario.turns}` : "None"}</option>
        {#each TURN_LIMITS as turns (turns)}<option value={String(turns)}>{counted(turns, "turn")}</option>{/each}
      </select>
    </label>
    {#each scenario.choices as { id, label, values } (id)}
      <label>
        <span>{label}</span>
        <select bind:value={draft.choices[id]}>
          {#each values as value (value)}<option {value}>{capitalised(value.replaceAll("-", " "))}</option>{/each}
        </select>
      </label>
    {/each}
    {#if !scenario.dealt}
      <DefenceChoices {draft} onchange={onresize} />
      <label class="tick"><input type="checkbox" bind:checked={draft.subPlots} /> Sub-plots</label>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: briefing;
    gap: 4px;
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: 21px;
  }
  .words {
    display: grid;
    grid-template-columns: 1fr 1.3fr;
    gap: 4px 24px;
    font-size: 14px;
  }
  b,
  .rolled {
    color: var(--accent);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 4px 10px;
  }
  .choices :global(label) {
    display: grid;
    gap: 1px;
  }
  .choices :global(label span) {
    color: var(--muted);
    font-size: 12.5px;
  }
  .choices label.tick {
    display: flex;
    min-height: var(--target);
    align-items: center;
    gap: 4px;
  }

  @media (max-width: 600px) {
    .words {
      grid-template-columns: 1fr;
    }
  }
</style>
