<!-- @component One of a few values, as a row of buttons. -->
<script lang="ts" generics="T">
  let { label, options, value = $bindable() }: { label: string; options: [T, string][]; value: T } = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button aria-pressed={option === value} onclick={() => (value = option)}>{text}</button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 2px;
    padding: 2px;
    border-radius: 7px;
    background: var(--bg);
  }
  button {
    flex: auto;
    padding-inline: 9px;
    border-color: transparent;
    background: none;
    color: var(--muted);
    line-height: 1.1;
  }
  [aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--text);
  }
</style>
