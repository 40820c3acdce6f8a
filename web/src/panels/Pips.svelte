<!-- What is left of a total: solid pips, then hollow ones. -->
<script lang="ts">
  let { left, of, label, round = false }: { left: number; of: number; label: string; round?: boolean } = $props();

  /** Beyond this, a pip stands for several. */
  const MOST = 16;
  const shown = $derived(Math.min(of, MOST));
</script>

<span role="img" aria-label="{left} of {of} {label}" class={{ round }}>
  {#each { length: shown }, i (i)}<i class={{ lost: i >= (left * shown) / of }}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    min-width: 0;
    gap: 2px;
  }
  i {
    width: var(--pip, 5px);
    min-width: 1px;
    height: 10px;
    border: 1px solid;
    background: currentColor;
  }
  .round i {
    width: 10px;
    border-radius: 50%;
  }
  .lost {
    background: none;
    opacity: 0.45;
  }
</style>
