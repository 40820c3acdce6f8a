<!-- @component The result of a battle fought with miniatures. The server checks it, and a refusal loses nothing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { sentence } from "../game/words";
  import Alert from "../lobby/Alert.svelte";
  import Dialog from "../panels/Dialog.svelte";
  import type { Campaign } from "./campaign.svelte";
  import type { Engagement } from "./types";

  const { campaign, engagement, onclose }: { campaign: Campaign; engagement: Engagement; onclose: () => void } = $props();

  const SIDES = ["a", "b"];
  const WRECKED = ["hulk", "destroyed"];
  const STATES: Record<string, string> = { active: "On the table", landed: "Got through" };

  let winner = $state<string>();
  const scores = $state<Record<string, number>>({});
  const rows = $state(untrack(() => engagement.form.map((row) => ({ ...structuredClone(row), state: "active", by: [] as string[] }))));

  const fallen = (state: string) => WRECKED.includes(state) || state === "captured";
  const nameOf = (id: string) => rows.find((row) => row.id === id)?.name ?? sentence(id);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const fates = rows.map(({ id, state, damage, quadrants, criticals, by }) => {
      const total = quadrants.length ? quadrants.reduce((sum, each) => sum + each) : (damage ?? 0);
      return [id, { state, damage: total, quadrants, criticals, by: fallen(state) ? by : [] }];
    });
    const outcome = { winner, scores, fates: Object.fromEntries(fates) };
    if (await campaign.play({ do: "enter-result", engagement: engagement.id, outcome })) onclose();
  }

  function add(list: string[], select: HTMLSelectElement): void {
    list.push(select.value);
    select.value = "";
  }
</script>

{#snippet chips(list: string[], choices: string[], label: string, ship: string)}
  {#each list as id, n (n)}
    <button type="button" aria-label="Remove {nameOf(id)}" onclick={() => list.splice(n, 1)}>{nameOf(id)} ×</button>
  {/each}
  {#if choices.length}
    <select aria-label="{label}: {ship}" onchange={(event) => add(list, event.currentTarget)}>
      <option value="">{label}…</option>
      {#each choices as id (id)}<option value={id}>{nameOf(id)}</option>{/each}
    </select>
  {/if}
{/snippet}

<Dialog title={engagement.title} wide {onclose}>
  <form class="stack" {onsubmit}>
    <div class="ships">
      <table>
        {#each engagement.forces as force, n (force.seat)}
          <tbody>
            <tr><th>{force.name}</th><th>Ended</th><th>Hits lost in all</th><th></th></tr>
            {#each rows.filter(({ side }) => side === SIDES[n]) as row (row.id)}
              <tr>
                <td>{row.name}</td>
                <td>
                  <select aria-label="Fate of {row.name}" bind:value={row.state}>
                    {#each row.states as state (state)}<option value={state}>{STATES[state] ?? sentence(state)}</option>{/each}
                  </select>
                </td>
                <td>
                  {#if !WRECKED.includes(row.state)}
                    {#each row.quadrants.keys() as q (q)}
                      <input type="number" min="0" required aria-label="Hits lost by {row.name}, quadrant {q + 1}" bind:value={row.quadrants[q]} />
                    {:else}
                      <input type="number" min="0" required aria-label="Hits lost by {row.name}" bind:value={row.damage} />
                    {/each}
                    <span class="muted">of {row.hits}</span>
                  {/if}
                </td>
                <td>
                  <div class="row">
                    {#if !WRECKED.includes(row.state)}{@render chips(row.criticals, row.possible_criticals, "Add a critical", row.name)}{/if}
                    {#if fallen(row.state)}
                      {const enemies = $derived(rows.filter(({ id, side }) => side !== row.side && !row.by.includes(id)))}
                      {@render chips(row.by, enemies.map(({ id }) => id), "Fell to", row.name)}
                    {/if}
                  </div>
                </td>
              </tr>
            {/each}
          </tbody>
        {/each}
      </table>
    </div>
    <div class="row" role="radiogroup" aria-label="Winner">
      <b>Winner</b>
      {#each [...engagement.forces.map(({ name }) => name), "A draw"] as name, n (n)}
        <label><input type="radio" name="winner" required value={SIDES[n] ?? ""} bind:group={winner} /> {name}</label>
      {/each}
    </div>
    {#if engagement.scored}
      <div class="row" role="group" aria-label="Victory points">
        <b>Victory points</b>
        {#each engagement.forces as { name }, n (n)}
          <label>{name} <input type="number" min="0" max="20000" required bind:value={scores[SIDES[n]]} /></label>
        {/each}
        <small class="muted">For enemy ships and holding the field. Leave out your own transports.</small>
      </div>
    {/if}
    <Alert message={campaign.problem} />
    <div><button class="primary" aria-busy={campaign.busy}>Send the result</button></div>
  </form>
</Dialog>

<style>
  .ships {
    max-height: 54dvh;
    overflow: auto;
  }
  table {
    width: 100%;
  }
  th {
    padding-top: 8px;
    color: var(--muted);
    font-weight: 600;
    text-align: left;
  }
  th:first-child {
    color: var(--text);
  }
  td:last-child {
    width: 40%;
  }
  [type="number"] {
    width: 70px;
  }
  label [type="number"] {
    width: 90px;
  }
  label {
    padding: 6px 10px;
  }
</style>
