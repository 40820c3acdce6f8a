<!-- @component Planetary Bombardment on the new-game screen: its size, its forces and who plays them. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import type { Draft } from "../lobby/draft.svelte";
  import PlayerSelect from "../lobby/PlayerSelect.svelte";
  import { SIDES } from "../lobby/words";
  import type { SiegePlan } from "./plan.svelte";
  import Portrait from "./Portrait.svelte";

  interface Props {
    draft: Draft;
    plan: SiegePlan;
    forces: Schemas["SiegeForces"];
    attempt: (work: () => Promise<void>) => Promise<void>;
  }
  const { draft, plan, forces, attempt }: Props = $props();

  let picker: HTMLInputElement;

  function open(): void {
    const file = picker.files?.[0];
    if (file) attempt(async () => plan.muster(plan.size, { name: file.name, text: await file.text() })).then(() => (picker.value = ""));
  }
</script>

<section class="about" aria-label="Scenario">
  <h2>{forces.scenario.name}</h2>
  <p>{forces.scenario.summary} <b>Forces.</b> {forces.about}</p>
  <div>
    {#each forces.sizes as { id, name, summary } (id)}
      <button aria-pressed={id === plan.size} onclick={() => attempt(() => plan.muster(id))}>{name} game, {summary}</button>
    {/each}
    <button title="Your own designs and forces, in TOML" onclick={() => picker.click()}>Open a forces file</button>
    <input type="file" hidden bind:this={picker} onchange={open} />
    {#if plan.file.name}
      <button onclick={() => attempt(() => plan.muster(plan.size, { name: "", text: "" }))}>Remove {plan.file.name}</button>
    {/if}
  </div>
</section>

{#each SIDES as side (side)}
  {const role = side === "a" ? "Attacker" : "Defender"}
  <section class="side" aria-label={role} style:grid-area={side} style:--paint="var(--side-{side})">
    <header><h2>{role}</h2><PlayerSelect {draft} {side} only={forces.players} /></header>
    {#each forces.forces.filter((force) => force.side === side) as { name, points, budget, pieces }, i (name)}
      {const designs = $derived(Object.entries(pieces).map(([id, count]) => ({ ...forces.designs[id], count })))}
      <h3>{name} <small class="muted">{points} of {budget} points</small></h3>
      {#if i}
        <p class="muted">{designs.map(({ name, count }) => `${count} × ${name}`).join(", ")}</p>
      {:else}
        {#each designs as { name, kind, look, count, points, systems } (name)}
          <div class="design">
            <Portrait {kind} {look} {side} size={40} />
            <p><strong>{count} × {name}</strong><br /><small class="muted">{systems.join(" · ")}</small></p>
            <span>{points}</span>
          </div>
        {/each}
      {/if}
    {/each}
  </section>
{/each}

<style>
  h2,
  h3,
  p {
    margin: 0;
  }
  p {
    font-size: 14px;
  }
  .about {
    display: grid;
    grid-area: briefing;
    gap: 6px;
  }
  .about h2 {
    font-size: 21px;
  }
  .about div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  b,
  [aria-pressed="true"] {
    border-color: var(--accent);
    color: var(--accent);
  }
  .side {
    padding: 10px 12px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-top: 2px solid var(--paint);
    border-radius: 6px;
    background: var(--panel);
  }
  header,
  h3,
  .design {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  header h2 {
    color: var(--paint);
    font-size: 18px;
  }
  h3 {
    margin-top: 8px;
    font-size: 14px;
  }
  .design {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
  }
  .design p {
    flex: 1;
    line-height: 1.2;
  }
</style>
