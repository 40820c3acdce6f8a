<!-- @component What the seat has learnt, turn by turn: the latest first, or as a `running` log that keeps its end in view. -->
<script lang="ts">
  import RollLine from "../panels/RollLine.svelte";
  import type { Campaign } from "./campaign.svelte";
  import { tint } from "./hexes";
  import type { CampaignTable } from "./types";

  const { campaign, table, running = false }: { campaign: Campaign; table: CampaignTable; running?: boolean } = $props();

  const GREAT = ["battle", "capture", "alliance", "result", "bombard", "promotion", "fort-gained", "fort-lost", "base-lost"];
  const ROUTINE = ["ship-joined", "move", "experience", "ledger", "test"];

  const recent = $derived(table.reports.slice(-2).map(({ turn }) => turn));
  const length = $derived(table.reports.reduce((sum, { events }) => sum + events.length, 0));

  function keepUp(section: HTMLElement): void {
    if (running && length) section.scrollTop = section.scrollHeight;
  }
</script>

<section aria-label="Report" class={{ running }} {@attach keepUp}>
  {#each running ? table.reports : table.reports.toReversed() as { turn, events, replays } (turn)}
    <details open={recent.includes(turn)}>
      <summary><h2>{turn ? `Turn ${turn}` : "Muster"}</h2></summary>
      {#each events as event, i (i)}
        <div class="event" style:border-color={tint(event.seat)}>
          <p class={{ great: GREAT.includes(event.kind), muted: ROUTINE.includes(event.kind) }}>{event.text}</p>
          {#if event.kind === "battle" && replays.includes(event.actor)}
            <button onclick={() => campaign.visit(event.actor)}>Watch the replay</button>
          {/if}
          {#if event.rolls.length && event.kind !== "ship-joined"}
            <details>
              <summary class="muted dice">Dice</summary>
              {#each event.rolls as roll, r (r)}<RollLine {roll} kind={event.kind} />{/each}
            </details>
          {/if}
        </div>
      {:else}
        <p class="muted">Nothing to report.</p>
      {/each}
    </details>
  {/each}
</section>

<style>
  .running {
    min-height: 0;
    flex: 1;
    padding: 0 10px 6px;
    overflow-y: auto;
  }
  summary {
    padding: 6px 0;
    cursor: pointer;
  }
  h2 {
    display: inline;
    font-size: 17px;
  }
  .event {
    margin-bottom: 5px;
    padding-left: 9px;
    border-left: 2px solid;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .great {
    color: var(--accent);
    font-weight: 600;
  }
  .dice {
    padding: 0;
    font-size: 12px;
  }
  button {
    margin: 3px 0;
  }
</style>
