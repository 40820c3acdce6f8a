<!-- The objectives, and whatever else holds for the whole battle. Unless `shut`, it is open when a battle begins. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import { colour } from "../game/board";

  let { board, shut = false }: { board: Pick<Board, "notices"> & { phase: string }; shut?: boolean } = $props();

  const settingUp = $derived(board.phase === "deployment");
  let open = $derived(settingUp && !shut);
  let details = $state<HTMLElement>();
  const closeFromOutside = ({ target }: Event) => (open &&= !!details?.contains(target as Node));

  const titles = $derived(board.notices.map(({ title }) => title).filter((title, i, all) => all.indexOf(title) === i));
</script>

<svelte:window onpointerdowncapture={closeFromOutside} onkeydown={closeFromOutside} />

{#if titles.length}
  <details bind:open bind:this={details}>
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
    min-width: 0;
    max-width: 380px;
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
