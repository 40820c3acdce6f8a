<!-- @component The optional rules of a draft, with their own options, `except` for some. -->
<script lang="ts">
  import { SUB_PLOTS, type Draft } from "../lobby/draft.svelte";
  import RuleChoices from "../lobby/RuleChoices.svelte";

  const { draft, except = [SUB_PLOTS], onchange }: { draft: Draft; except?: string[]; onchange?: () => void } = $props();
</script>

<div>
  {#each draft.catalogue.rules.filter(({ id }) => !except.includes(id)) as rule (rule.id)}
    {const chosen = $derived(draft.rules.includes(rule.id))}
    <label title={rule.summary}>
      <input type="checkbox" value={rule.id} bind:group={draft.rules} {onchange} />
      <span>{rule.name} {#if chosen}<span class="note">{rule.summary}</span>{/if}</span>
    </label>
    {#if chosen}<RuleChoices {draft} {rule} />{/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  label {
    display: flex;
    min-height: calc(var(--target) - 8px);
    align-items: baseline;
    gap: 8px;
    cursor: pointer;
  }
  .note {
    display: block;
  }
</style>
