<!-- @component The fleet's points against its budget, and every restriction that it breaks. -->
<script lang="ts">
  import { counted } from "../lobby/words";
  import type { Workbench } from "./workbench.svelte";

  const [LEAST, MOST] = [100, 20_000];

  const { bench, onfill }: { bench: Workbench; onfill: (afresh: boolean) => void } = $props();

  const points = $derived(bench.points ?? 0);
  const left = $derived(bench.budget - points);
  const broken = $derived([...bench.advice, ...bench.shortfalls.map(({ reason }) => `In battle, ${reason}.`)]);

  function setBudget(input: HTMLInputElement): void {
    bench.budget = Math.min(MOST, Math.max(LEAST, Math.round(input.valueAsNumber) || bench.budget));
    input.valueAsNumber = bench.budget;
  }
</script>

{#if broken.length}
  <ul aria-label="Broken restrictions">
    {#each broken as line, n (n)}<li>{line}</li>{/each}
  </ul>
{:else if bench.ships.length}
  <p class="legal">✓ Legal in the {bench.fleetList.name} list.</p>
{/if}
<footer class={{ over: left < 0 }}>
  <div class="figures">
    <b role="status" aria-label="Points">{bench.points ?? "–"}</b>
    <label>
      of
      <input aria-label="Budget" type="number" min={LEAST} max={MOST} step="50" value={bench.budget} onchange={(event) => setBudget(event.currentTarget)} />
      pts
    </label>
    <span class="left">{counted(bench.ships.length, "ship")} · {Math.abs(left)} {left < 0 ? "over" : "left"}</span>
  </div>
  <div class="bar"><div style:width="{Math.min(100, (100 * points) / bench.budget)}%"></div></div>
  <div class="actions">
    <button disabled={left <= 0} onclick={() => onfill(false)}>Fill the rest</button>
    <button title="Replaces every ship. Undo brings them back." onclick={() => onfill(true)}>Generate a fleet</button>
  </div>
</footer>

<style>
  ul,
  .legal {
    flex: none;
    margin: 0;
    border-top: 1px solid var(--line);
    font-size: 13.5px;
  }
  ul {
    max-height: 24dvh;
    padding: 6px 12px 6px 28px;
    background: color-mix(in srgb, var(--danger) 12%, var(--panel));
    list-style: "!  ";
    overflow-wrap: anywhere;
    overflow-y: auto;
  }
  li::marker {
    color: var(--danger);
    font-weight: 600;
  }
  .legal {
    padding: 6px 12px;
    color: var(--good);
  }
  footer {
    --tone: var(--accent);
    display: grid;
    gap: 8px;
    padding: 8px 12px 12px;
    border-top: 1px solid var(--line);
  }
  .over {
    --tone: var(--danger);
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    color: var(--muted);
  }
  b {
    color: var(--tone);
    font-size: 26px;
    line-height: 1;
  }
  label input[type] {
    width: 86px;
    padding-inline: 8px 2px;
    color: var(--text);
  }
  .left {
    margin-left: auto;
  }
  .bar {
    border-radius: 3px;
    background: var(--raised);
  }
  .bar div {
    height: 6px;
    border-radius: 3px;
    background: var(--tone);
  }
  .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>
