<!-- @component How planetary defences are obtained, and the choices that go with each way. -->
<script lang="ts">
  import type { Draft } from "./draft.svelte";
  import { capitalised, sideName } from "./words";

  const { draft, onchange }: { draft: Draft; onchange: () => void } = $props();

  const SHARES = [5, 10, 15, 20, 25, 33];
  const WORDS: Record<string, string> = {
    scenario: "The scenario’s own",
    "fleet-points": "From the fleet’s points",
    bought: "Bought, 4 to 6 at most",
    "planet-size": "Rolled by planet size",
    "planet-type": "Rolled by planet type",
    a: sideName("a"),
    b: sideName("b"),
  };

  const method = $derived(draft.defences.defences ?? "scenario");
  const planet = $derived(draft.scenario.defended || !["scenario", "none"].includes(method));
  const shown = $derived<Record<string, boolean>>({
    defences: true,
    planet: planet && method !== "scenario",
    "planet-type": method === "planet-type",
    "planet-holder": planet && !draft.scenario.defended,
  });

  function choose(id: string, value: string) {
    draft.defences = { ...(id === "defences" ? {} : draft.defences), [id]: value };
    onchange();
  }
</script>

{#each draft.catalogue.defences.filter(({ id }) => shown[id]) as { id, label, values } (id)}
  <label>
    <span>{label}</span>
    <select bind:value={() => draft.defences[id] ?? values[0], (value) => choose(id, value)}>
      {#each values as value (value)}
        <option {value}>{WORDS[value] ?? capitalised(value.replaceAll("-", " "))}</option>
      {/each}
    </select>
  </label>
{/each}
{#if method === "fleet-points" || method === "bought"}
  <label>
    <span>Share of the points</span>
    <select bind:value={() => draft.defences["defence-share"] ?? "", (value) => choose("defence-share", value)}>
      <option value="">{method === "bought" ? "A tenth" : "A third"}</option>
      {#each SHARES as share (share)}<option value={String(share)}>{share}%</option>{/each}
    </select>
  </label>
{/if}
