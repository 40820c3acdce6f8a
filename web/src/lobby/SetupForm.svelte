<script lang="ts">
  import { untrack } from "svelte";
  import { api, ApiError } from "../api/client";
  import type { ScenarioCard } from "../api/types";
  import { SiegePlan } from "../bombardment/plan.svelte";
  import SiegeSetup from "../bombardment/SiegeSetup.svelte";
  import { go, links } from "../router.svelte";
  import Alert from "./Alert.svelte";
  import Briefing from "./Briefing.svelte";
  import DealtSide from "./DealtSide.svelte";
  import { LONGEST_NAME, SUB_PLOTS, type Draft } from "./draft.svelte";
  import Roster from "./Roster.svelte";
  import RuleChoices from "./RuleChoices.svelte";
  import ScenarioList from "./ScenarioList.svelte";
  import Shipyard from "./Shipyard.svelte";
  import { inFormWords, messageOf } from "./words";

  const { draft }: { draft: Draft } = $props();

  let busy = $state(false);
  let problem = $state("");
  let picking = $state(false);
  const plan = new SiegePlan();

  const rules = $derived(draft.catalogue.rules.filter(({ id }) => id !== SUB_PLOTS));

  async function attempt(work: () => Promise<void>): Promise<void> {
    problem = "";
    try {
      await work();
    } catch (error) {
      problem = inFormWords(messageOf(error)) + (error instanceof ApiError && error.rule ? ` (${error.rule})` : "");
      busy = false;
    }
  }

  /** Stays busy after success, so that a double click cannot start two games. */
  function start(scenario: ScenarioCard | SiegePlan): void {
    if (busy) return;
    busy = true;
    attempt(async () => {
      if (scenario instanceof SiegePlan) {
        const { id, ruleset } = await scenario.start(draft.requestFor(draft.scenario));
        return go(links.game(id, ruleset));
      }
      const request = scenario === draft.scenario ? await draft.request() : draft.requestFor(scenario);
      go(links.game((await api.create(request)).id));
    });
  }

  function choose(work: () => Promise<void>, siege = false): void {
    plan.chosen = siege;
    attempt(work);
  }

  /** Default forces make room for whatever the optional rules sell. */
  let setAside = "0 0";
  $effect(() => {
    const now = `${draft.setAside("a")} ${draft.setAside("b")}`;
    if (now !== setAside) untrack(() => attempt(() => draft.restock()));
    setAside = now;
  });

  function swap(): Promise<void> {
    draft.swapSides();
    draft.rolled = "";
    return draft.restock();
  }
</script>

<!-- Not a <form>, where Enter after a ship's name would start the battle. -->
<div class={["setup", { picking }]}>
  {#if !picking}
    <ScenarioList
      {draft}
      onchoose={(scenario) => choose(() => draft.chooseScenario(scenario))}
      onplay={start}
      onroll={() => choose(() => draft.rollForIt())}
      siege={{ chosen: plan.chosen, choose: () => choose(() => plan.muster(), true), play: () => start(plan) }}
    />
    {#if !plan.chosen}<Briefing {draft} onresize={() => attempt(() => draft.restock())} />{/if}
  {:else}
    <p><b>{draft.scenario.name}.</b> {draft.scenario.forces}</p>
  {/if}

  {#if plan.chosen}
    {#if plan.forces}<SiegeSetup {draft} {plan} forces={plan.forces} {attempt} />{/if}
  {:else if draft.scenario.dealt}
    <DealtSide {draft} side="a" />
    <DealtSide {draft} side="b" />
  {:else}
    <Roster {draft} side="a" narrow={picking} {attempt} />
    {#if picking}<Shipyard {draft} />{/if}
    <Roster {draft} side="b" narrow={picking} {attempt} />
  {/if}

  <footer>
    <div class="options">
      {#if !draft.scenario.dealt && !plan.chosen}
        <button onclick={() => (picking = !picking)}>{picking ? "Back to the scenario" : "Pick ships"}</button>
      {/if}
      {#if !picking}<button onclick={() => attempt(swap)}>Swap sides</button>{/if}
      {#if rules.length && !plan.chosen}
        <details name="options">
          <summary>Optional rules ({draft.rules.length} chosen)</summary>
          <div class="fields">
            {#each rules as rule (rule.id)}
              {const { id, name, summary } = $derived(rule)}
              <label class="rule">
                <input type="checkbox" value={id} bind:group={draft.rules} onchange={() => attempt(() => draft.restock())} />
                <span><b>{name}</b> <span class="muted">{summary}</span></span>
              </label>
              {#if draft.rules.includes(id)}<RuleChoices {draft} {rule} />{/if}
            {/each}
          </div>
        </details>
      {/if}
      <details name="options">
        <summary>Advanced</summary>
        <div class="fields">
          <label>
            Game name
            <input placeholder={plan.chosen ? plan.forces?.scenario.name : draft.scenario.name} maxlength={LONGEST_NAME} bind:value={draft.name} />
          </label>
          <label>Seed <input inputmode="numeric" placeholder="Random" bind:value={draft.seed} /></label>
          <span class="muted">The same seed and the same moves give the same dice.</span>
          <label class="rule">
            <input type="checkbox" bind:checked={draft.realDice} />
            <span><b>Real dice</b> <span class="muted">You roll on a real table and type the faces.</span></span>
          </label>
        </div>
      </details>
    </div>
    <div class="problem"><Alert message={problem} /></div>
    <button class="primary" aria-busy={busy} onclick={() => start(plan.chosen ? plan : draft.scenario)}>Start battle</button>
  </footer>
</div>

<style>
  .setup {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template:
      "scenarios briefing briefing" auto
      "scenarios a b" minmax(0, 1fr)
      "footer footer footer" auto / 232px minmax(0, 1fr) minmax(0, 1fr);
    gap: 10px 14px;
  }
  .picking {
    grid-template:
      "briefing briefing briefing" auto
      "a shipyard b" minmax(0, 1fr)
      "footer footer footer" auto / minmax(240px, 1fr) minmax(0, 1.7fr) minmax(240px, 1fr);
  }
  p {
    grid-area: briefing;
    margin: 0;
    font-size: 14px;
  }
  p b {
    color: var(--accent);
  }
  footer {
    position: relative;
    display: flex;
    grid-area: footer;
    align-items: end;
    gap: 16px;
  }
  .options {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
  }
  summary {
    line-height: 44px;
    white-space: nowrap;
    cursor: pointer;
  }
  .fields {
    position: absolute;
    bottom: calc(100% + 4px);
    left: 0;
    display: grid;
    width: min(420px, 100%);
    max-height: 60dvh;
    gap: 10px;
    padding: 14px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--panel);
    box-shadow: 0 6px 30px #000;
    overflow-y: auto;
  }
  .fields label {
    display: grid;
    min-height: var(--target);
    grid-template-columns: 90px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }
  .fields .rule {
    grid-template-columns: auto 1fr;
  }
  .problem {
    flex: 1;
    align-self: center;
  }
  .primary {
    min-height: 44px;
    padding-inline: 36px;
    font-size: 17px;
    white-space: nowrap;
  }

  @media (max-width: 900px) {
    .setup {
      grid-template:
        "scenarios scenarios" auto
        "briefing briefing" auto
        "a b" minmax(0, 1fr)
        "footer footer" auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .picking {
      grid-template:
        "briefing briefing" auto
        "a b" minmax(0, 1.2fr)
        "shipyard shipyard" minmax(0, 1fr)
        "footer footer" auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    footer {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 16px;
    }
    .problem {
      flex-basis: 100%;
      order: -1;
    }
  }

  @media (max-width: 600px) {
    .setup {
      grid-template: "scenarios" "briefing" "a" "b" "footer" / minmax(0, 1fr);
    }
    .picking {
      grid-template: "briefing" "a" "b" "shipyard" "footer" / minmax(0, 1fr);
    }
    footer {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
