<script lang="ts">
  import { percent } from "../game/words";
  import type { Prospect } from "./types";

  const { prospect }: { prospect: Prospect } = $props();

  const tallest = $derived(Math.max(...prospect.survivors.slice(1), 0));
</script>

<div class="chances">
  {#each prospect.chances as { title, chance, exact, detail } (title)}
    <section aria-label={title}>
      <h4>{title} · {exact ? "exact" : "a rough estimate"}</h4>
      <p class="chance">{percent(chance)}</p>
      <p>{detail}</p>
    </section>
  {/each}
</div>
{#if tallest > 0.001}
  <h4>Units left after taking the planet</h4>
  <div class="bars" role="img" aria-label="Most likely {prospect.survivors.lastIndexOf(tallest)} left">
    {#each prospect.survivors.slice(1) as chance, n (n)}
      <span title="{n + 1} left: {percent(chance)}">
        <i style:height="{(56 * chance) / tallest}px"></i>
        <small>{(n + 1) % Math.ceil(prospect.survivors.length / 22) ? "" : n + 1}</small>
      </span>
    {/each}
  </div>
{/if}
{#each prospect.notes as note (note)}<p class="muted">{note}</p>{/each}

<style>
  .chances {
    display: flex;
    gap: 12px;
  }
  section {
    flex: 1;
    padding: 10px 14px;
    border-top: 2px solid var(--line);
    background: var(--bg);
  }
  .chance {
    color: var(--accent);
    font: 600 40px var(--display);
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 1px;
  }
  span {
    display: grid;
    min-width: 0;
    max-width: 40px;
    flex: 1;
    grid-template-columns: 100%;
    text-align: center;
  }
  i {
    min-height: 1px;
    background: var(--side-a);
  }
  small {
    height: 16px;
    color: var(--muted);
    font-size: 11px;
  }
</style>
