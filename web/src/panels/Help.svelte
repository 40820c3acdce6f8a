<script lang="ts">
  import type { Snippet } from "svelte";
  import { BATTLE_KEYS } from "../game/keys";
  import Dialog from "./Dialog.svelte";

  let { keys: rows = BATTLE_KEYS, onclose, children }: { keys?: string[][]; onclose: () => void; children?: Snippet } = $props();
</script>

<Dialog title="Controls" {onclose}>
  {#if children}
    {@render children()}
  {:else}
    <p>
      Drag the ghost, or tap the table, to plot a move, and drag the handle ahead of it to set the final heading. Drag the
      table to pan; scroll or pinch to zoom. Tap any ship or marker for its card, and point at terrain to see what it
      does. In the log, solid dice succeeded and hollow ones
      failed.
    </p>
  {/if}
  <dl>
    {#each rows as [keys, action] (keys)}
      <dt><kbd>{keys}</kbd></dt>
      <dd>{action}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 4px 14px;
    margin: 14px 0 0;
    font-size: 14px;
  }
  dt {
    color: var(--accent);
    text-align: right;
  }
  dd {
    margin: 0;
  }
</style>
