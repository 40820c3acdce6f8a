<script lang="ts">
  import type { Counsel } from "../game/counsel.svelte";
  import Icon from "./Icon.svelte";

  let { counsel }: { counsel: Counsel } = $props();
</script>

{#if counsel.thinking || counsel.hint}
  <section aria-label="Hint">
    <p aria-live="polite">
      {#if counsel.hint}<b>Hint</b> {counsel.hint.text}{:else}The admiral is thinking…{/if}
    </p>
    {#if counsel.hint}<button onclick={() => counsel.follow()}>Do it <kbd>M</kbd></button>{/if}
    <button class="quiet" aria-label="Dismiss the hint" onclick={() => counsel.dismiss()}><Icon name="close" /></button>
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: auto 16px 12px;
    display: flex;
    width: fit-content;
    align-items: center;
    gap: 4px;
    margin: auto;
    padding: 3px;
    border: 1px solid var(--good);
    border-radius: 6px;
    background: var(--panel);
  }
  p {
    margin: 0;
    padding: 4px 9px;
  }
  b {
    margin-right: 4px;
    color: var(--good);
  }
  button {
    flex: none;
  }
</style>
