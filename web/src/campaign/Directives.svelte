<!-- @component Buttons under their groups' headings. -->
<script lang="ts">
  import type { Campaign } from "./campaign.svelte";
  import Likeness from "./Likeness.svelte";
  import type { Directive } from "./types";

  const { campaign, directives }: { campaign: Campaign; directives: Directive[] } = $props();

  const groups = $derived(directives.map(({ group }) => group).filter((group, n, all) => all.indexOf(group) === n));
</script>

{#each groups as group (group)}
  {const members = $derived(directives.filter((each) => each.group === group))}
  {#if group}
    <details open>
      <summary><h4>{group}</h4></summary>
      {#each members as each, n (n)}{@render button(each)}{/each}
    </details>
  {:else}
    {#each members as each, n (n)}{@render button(each)}{/each}
  {/if}
{/each}

{#snippet button(each: Directive)}
  <div>
    <button
      class="main"
      aria-disabled={Boolean(each.ban)}
      title={each.ban}
      onclick={() => campaign.take(each)}
      onpointerenter={() => (campaign.pointed = each.place)}
      onpointerleave={() => (campaign.pointed = "")}
    >
      {#if each.ship_class}<Likeness {campaign} shipClass={each.ship_class} />{/if}
      <span>
        {each.label}{each.how === "at-once" ? "" : "…"}
        {#if each.detail}<small class="muted">{each.detail}</small>{/if}
      </span>
      {#if each.price}<b>{each.price}</b>{/if}
    </button>
    {#if each.how === "at-once" && each.blanks.length && !each.ban}
      <button aria-label="Choices for {each.label}" title="Choices" onclick={() => (campaign.open = each)}>⋯</button>
    {/if}
  </div>
{/snippet}

<style>
  summary {
    padding-top: 5px;
    color: var(--muted);
    cursor: pointer;
  }
  h4 {
    display: inline;
  }
  details div {
    margin-top: 3px;
  }
  div {
    display: flex;
    gap: 3px;
  }
  button {
    padding: 3px 9px;
  }
  .main {
    min-width: 0;
    flex: 1;
    text-align: left;
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 12px;
    line-height: 1.2;
  }
  b {
    white-space: nowrap;
  }
  [aria-disabled="false"] b {
    color: var(--accent);
  }
</style>
