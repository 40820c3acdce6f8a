<script lang="ts">
  import { api, ApiError } from "../api/client";
  import { go, links } from "../router.svelte";
  import Alert from "./Alert.svelte";
  import { LONGEST_NAME, type Draft } from "./draft.svelte";
  import Roster from "./Roster.svelte";
  import Shipyard from "./Shipyard.svelte";
  import { inFormWords, messageOf } from "./words";

  const { draft }: { draft: Draft } = $props();

  let busy = $state(false);
  let problem = $state("");

  async function start(): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, ""];
    try {
      go(links.game((await api.create(draft.request())).id));
    } catch (error) {
      problem = inFormWords(messageOf(error)) + (error instanceof ApiError && error.rule ? ` (${error.rule})` : "");
      busy = false;
    }
  }
</script>

<!-- Not a <form>, where Enter after a ship's name would start the battle. -->
<div class="setup">
  <section class="scenario">
    <label>
      <span class="muted">Scenario</span>
      <select bind:value={() => draft.scenario.id, (id) => draft.chooseScenario(id)}>
        {#each draft.catalogue.scenarios as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <p>{draft.scenario.summary}</p>
    <p><b>Forces.</b> {draft.scenario.forces}</p>
  </section>

  <Roster {draft} side="a" />
  <Shipyard {draft} />
  <Roster {draft} side="b" />

  <footer>
    <div class="options">
      {#if draft.catalogue.rules.length}
        <details name="options">
          <summary>Optional rules ({draft.rules.length} chosen)</summary>
          <div class="fields">
            {#each draft.catalogue.rules as { id, name, summary } (id)}
              <label class="rule">
                <input type="checkbox" value={id} bind:group={draft.rules} />
                <span><b>{name}</b> <span class="muted">{summary}</span></span>
              </label>
            {/each}
          </div>
        </details>
      {/if}
      <details name="options">
        <summary>Advanced</summary>
        <div class="fields">
          <label>
            Game name
            <input placeholder={draft.scenario.name} maxlength={LONGEST_NAME} bind:value={draft.name} />
          </label>
          <label>Seed <input inputmode="numeric" placeholder="Random" bind:value={draft.seed} /></label>
          <span class="muted">The same seed and the same moves give the same dice.</span>
        </div>
      </details>
    </div>
    <div class="problem"><Alert message={problem} /></div>
    <button class="primary" aria-busy={busy} onclick={start}>Start battle</button>
  </footer>
</div>

<style>
  .setup {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template:
      "scenario scenario scenario" auto
      "a shipyard b" minmax(0, 1fr)
      "footer footer footer" auto / minmax(240px, 1fr) minmax(0, 2.7fr) minmax(240px, 1fr);
    gap: 12px;
  }
  .scenario {
    display: grid;
    grid-area: scenario;
    grid-template-columns: auto 1fr 1fr;
    align-items: center;
    gap: 6px 24px;
  }
  .scenario label {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .scenario select {
    min-width: 190px;
    font-weight: 600;
  }
  p {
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
    gap: 16px;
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
        "scenario scenario" auto
        "a b" minmax(0, 1.1fr)
        "shipyard shipyard" minmax(0, 1fr)
        "footer footer" auto / 1fr 1fr;
    }
    .scenario {
      grid-template-columns: auto 1fr;
    }
    .scenario p:last-child {
      grid-column: 1 / -1;
    }
  }

  @media (max-width: 600px) {
    .setup {
      grid-template: "scenario" "a" "b" "shipyard" "footer" / minmax(0, 1fr);
    }
    .scenario {
      grid-template-columns: 1fr;
    }
    footer {
      flex-direction: column;
      align-items: stretch;
    }
  }
</style>
