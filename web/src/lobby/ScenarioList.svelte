<!-- @component Every scenario, to set up or to start at once. -->
<script lang="ts">
  import type { ScenarioCard } from "../api/types";
  import type { Draft } from "./draft.svelte";

  interface Props {
    draft: Draft;
    onchoose: (scenario: ScenarioCard) => void;
    onplay: (scenario: ScenarioCard) => void;
    onroll: () => void;
  }
  const { draft, onchoose, onplay, onroll }: Props = $props();
</script>

<nav aria-label="Scenarios">
  {#each draft.catalogue.scenarios as scenario (scenario.id)}
    <div class={{ chosen: scenario === draft.scenario }}>
      <button class="quiet name" aria-pressed={scenario === draft.scenario} onclick={() => onchoose(scenario)}>
        {scenario.name}
      </button>
      <button class="quiet play" aria-label="Play {scenario.name}" title="Play now" onclick={() => onplay(scenario)}>
        <svg viewBox="0 0 12 12" width="13" aria-hidden="true"><path d="M2 1l9 5-9 5z" fill="currentColor" /></svg>
      </button>
    </div>
  {/each}
  <button title="The attack ratings decide the scenario and who attacks" onclick={onroll}>Roll for it</button>
</nav>

<style>
  nav {
    display: grid;
    align-content: start;
    grid-area: scenarios;
    gap: 4px;
    overflow-y: auto;
  }
  div {
    display: flex;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
  }
  .chosen {
    border-color: var(--accent);
    background: var(--raised);
    font-weight: 600;
  }
  button {
    min-height: 44px;
  }
  .name {
    flex: 1;
    justify-content: start;
    padding-right: 0;
    line-height: 1.1;
    text-align: left;
  }
  .play {
    width: 44px;
    flex: none;
    border-left-color: var(--line) !important;
    border-radius: 0 5px 5px 0;
    color: var(--accent);
  }

  @media (max-width: 900px) {
    nav {
      grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    }
  }
</style>
