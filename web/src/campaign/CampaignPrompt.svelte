<!-- @component What the campaign is waiting for, with the button that moves it on. -->
<script lang="ts">
  import Alert from "../lobby/Alert.svelte";
  import type { Campaign } from "./campaign.svelte";
  import type { CampaignTable } from "./types";

  const { campaign, table }: { campaign: Campaign; table: CampaignTable } = $props();

  let paused = $state(false);

  const text = $derived.by(() => {
    if (campaign.offline) return "Waiting for the server…";
    if (campaign.cursor) return "Choose a hex: with the pointer, or with the arrow keys and Enter. Escape cancels.";
    return table.question?.text ?? table.situation.prompt;
  });

  $effect(() => {
    if (!table.running || paused || campaign.busy || campaign.problem) return;
    const timer = setTimeout(() => campaign.advance(), 400);
    return () => clearTimeout(timer);
  });
</script>

<footer class={{ urgent: table.question || table.result }}>
  {#if campaign.problem && !campaign.open}<div class="problem"><Alert message={campaign.problem} /></div>{/if}
  <p role="status">{text}</p>
  <span class={["working", { busy: campaign.busy }]} aria-hidden="true">Working…</span>
  {#if table.question}
    {#each table.question.choices as { id, label } (id)}
      <button onclick={() => campaign.play({ do: "answer", choice: id })}>{label}</button>
    {/each}
  {:else if table.situation.finish}
    {const finish = $derived(table.situation.finish)}
    <button class="primary" aria-busy={campaign.busy} onclick={() => campaign.take(finish)}>{finish.label}</button>
  {:else if campaign.selected && table.situation.decision}
    <button onclick={() => campaign.select("")}>Back to the choices</button>
  {:else if table.running}
    <button onclick={() => ([paused, campaign.problem] = [!paused, ""])}>{paused ? "Play on" : "Pause"}</button>
  {/if}
</footer>

<style>
  footer {
    position: relative;
    display: flex;
    min-height: 58px;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 10px;
    padding: 6px 12px;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .urgent {
    border-top: 2px solid var(--accent);
    font-weight: 600;
  }
  p {
    flex: 1 1 260px;
  }
  .problem {
    position: absolute;
    inset: auto 130px calc(100% + 8px) 8px;
  }
  .working {
    color: var(--muted);
    opacity: 0;
  }
  .busy {
    opacity: 1;
    transition: opacity 0.2s 0.4s;
  }
  .primary {
    min-height: 42px;
    padding: 0 20px;
  }
</style>
