<script lang="ts">
  import type { Question, Schemas } from "../api/types";
  import DiceEntry from "../dice/DiceEntry.svelte";
  import type { Helm } from "../game/helm.svelte";
  import { spoken, WORTH_BRACING } from "../game/suggestions";
  import Answers from "./Answers.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    helm: Helm;
    question: Question;
    standing?: Schemas["StandingOrderKind"];
  }
  let { helm, question, standing }: Props = $props();

  let threshold = $state(WORTH_BRACING);
</script>

{#if question.throw}
  {#key helm.table.version}<DiceEntry dice={question.throw} onanswer={(faces) => helm.answer(faces)} />{/key}
  <button onclick={() => helm.answer(question.default)}>{question.choices[0].label}</button>
{:else}
  <Answers choices={spoken(helm.table, question)} {helm} />
{/if}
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
