<!-- The objectives, and whatever else holds for the whole battle. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { colour } from "../game/board";

  let { board }: { board: Board } = $props();

  const titles = $derived(board.notices.map(({ title }) => title).filter((title, i, all) => all.indexOf(title) === i));
</script>

{#if titles.length}
  <details>
    <summary><b>Briefing</b> <span class="muted">{titles.join(" · ")}</span></summary>
    <div class="stack">
      {#each board.notices as { title, text, side }, i (i)}
        <p><b style:color={side ? colour(side) : null}>{title}.</b> {text}</p>
      {/each}
    </div>
  </details>
{/if}

<style>
  details {
    position: absolute;
    top: 8px;
    left: 8px;
    max-width: min(380px, 100% - 190px);
    border: 1px solid var(--line);
    border-radius: 5px;
    background: #0f1621ee;
    font-size: 13px;
  }
  summary {
    overflow: hidden;
    padding: 0 10px;
    line-height: calc(var(--target) - 2px);
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }
  b {
    color: var(--accent);
  }
  div {
    max-height: 40dvh;
    overflow-y: auto;
    padding: 0 10px 8px;
  }
</style>
