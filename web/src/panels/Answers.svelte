<script lang="ts">
  import type { Question } from "../api/types";
  import Icon from "./Icon.svelte";

  interface Props {
    choices: Question["choices"];
    helm: { choice: string; cycleOption(by: number): void; answer(id: string): void };
  }
  let { choices, helm }: Props = $props();

  const placed = $derived(choices.filter((choice) => choice.at));
  /** Choices that are on the table share one button, which follows the highlighted one. */
  const buttons = $derived(choices.filter((choice) => !choice.at || choice.id === helm.choice));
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
