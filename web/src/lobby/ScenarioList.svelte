<!-- @component Every scenario, to set up or to start at once. -->
<script lang="ts">
  import type { ScenarioCard } from "../api/types";
  import type { Draft } from "./draft.svelte";

  interface Props {
    draft: Draft;
    onchoose: (scenario: ScenarioCard) => void;
    onplay: (scenario: ScenarioCard) => void;
    onroll: () => void;
    /** Planetary Bombardment, which is a game of its own. */
    siege: { chosen: boolean; choose: () => void; play: () => void };
  }
  const { draft, onchoose, onplay, onroll, siege }: Props = $props();
</script>

{#snippet row(name: string, chosen: boolean, choose: () => void, play: () => void)}
  <div class={{ chosen }}>
    <button class="quiet name" aria-pressed={chosen} onclick={choose}>{name}</button>
    <button class="quiet play" aria-label="Play {name}" title="Play now" onclick={play}>
      <svg viewBox="0 0 12 12" width="13" aria-hidden="true"><path d="M2 1l9 5-9 5z" fill="currentColor" /></svg>
    </button>
  </div>
{/snippet}

<nav aria-label="Scenarios">
  {#each draft.catalogue.scenarios as scenario (scenario.id)}
    {const chosen = $derived(scenario === draft.scenario && !siege.chosen)}
    {@render row(scenario.name, chosen, () => onchoose(scenario), () => onplay(scenario))}
  {/each}
  {@render row("Planetary Bombardment", siege.chosen, siege.choose, siege.play)}
  <button title="The attack ratings decide the scenario and who attacks" onclick={onroll}>Roll for it</button>
</nav>

<style>
  nav {
    display: grid;
    align-content: start;
    grid-area: scenarios;
    /* The rows shrink before they scroll, so that a laptop shows the last ones. */
    grid-auto-rows: minmax(min-content, 46px);
    gap: 3px;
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
    min-height: var(--target);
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
