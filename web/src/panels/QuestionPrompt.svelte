<script lang="ts">
  import type { Question, Schemas } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { spoken, WORTH_BRACING } from "../game/suggestions";
  import Icon from "./Icon.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    helm: Helm;
    question: Question;
    standing?: Schemas["StandingOrderKind"];
  }
  let { helm, question, standing }: Props = $props();

  const placed = $derived(question.choices.filter((choice) => choice.at));
  /** Choices that are on the table share one button, which follows the highlighted one. */
  const buttons = $derived(spoken(helm.table, question).filter((choice) => !choice.at || choice.id === helm.choice));
  let threshold = $state(WORTH_BRACING);
</script>

<div class="row" role="group" aria-label="Answers">
  {#if placed.length > 1}
    <button aria-label="Previous choice" onclick={() => helm.cycleOption(-1)}><Icon name="previous" /></button>
    <button aria-label="Next choice" onclick={() => helm.cycleOption(1)}><Icon name="next" /></button>
  {/if}
  {#each buttons as { id, label } (id)}
    <button class={{ primary: id === helm.choice }} onclick={() => helm.answer(id)}>{label}</button>
  {/each}
  {#if placed.length}<span class="muted">or tap one on the table</span>{/if}
</div>
{#if standing}
  <div class="row">
    <button onclick={() => helm.battle.setStandingOrder(question.kind, standing.stake ? threshold : 0)}>
      {#if question.kind === "brace"}
        Always brace if expected damage ≥ {threshold}
      {:else}
        Always: {standing.label}{standing.stake ? ` ≥ ${threshold}` : ""}
      {/if}
    </button>
    {#if standing.stake}
      <Stepper
        label={standing.stake}
        value={threshold}
        least={0}
        most={20}
        step={0.5}
        onchange={(value) => (threshold = value)}
      />
    {/if}
  </div>
{/if}
