<!-- Always says what the game is waiting for, beside the button that gives it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Ban, Question } from "../api/types";
  import type { Seen, Session } from "../game/session.svelte";
  import BanNote from "./BanNote.svelte";
  import Icon from "./Icon.svelte";
  import RollLine from "./RollLine.svelte";
  import Warning from "./Warning.svelte";

  /** `notes` are shown while there is no `preview`. */
  interface Props extends Record<"answers" | "buttons", Snippet> {
    battle: Session;
    table: Seen;
    question?: Question | null;
    live: boolean;
    primary?: { label: string; run: () => void } | null;
    preview: { summary: string; ban: Ban | null; warnings: string[] } | null;
    notes: string[];
    replay: string;
    onresult: () => void;
  }
  let { battle, table, question, live, primary, preview, notes, replay, onresult, answers, buttons }: Props = $props();

  const { playback } = $derived(battle);
  const watching = $derived(battle.table?.running || !table.seat);
</script>

<section aria-label="Prompt">
  {#if battle.behind}
    {const event = $derived(playback.events[playback.cursor - 1])}
    <div class="words">
      <p>{battle.paused ? "Paused. " : ""}{event?.text}</p>
      <div class="row">
        {#each event?.rolls.slice(0, 2) ?? [] as roll, i (i)}<RollLine {roll} kind={event.kind} />{/each}
      </div>
    </div>
    <button class="skip" onclick={() => playback.skip()}>Skip <kbd>Space</kbd></button>
  {:else if table.result}
    <div class="words"><p role="status">{table.controls.prompt}</p></div>
    <button class="main primary" onclick={onresult}>Show the result</button>
    <div class="buttons row"><a class="button" href={replay}>Replay the battle</a></div>
  {:else if question}
    <div class="words"><p role="status">{question.text}</p></div>
    <div class="buttons row wide" inert={!live}>
      {@render answers()}
    </div>
  {:else}
    <div class="words">
      <p role="status">{watching && battle.paused ? "Paused." : table.controls.prompt}</p>
      {#if preview}
        <span class="summary">{preview.summary}</span>
        {#if preview.ban}<BanNote ban={preview.ban} />{/if}
        {#each preview.warnings as text, i (i)}<Warning {text} />{/each}
      {:else}
        {#each notes as note, i (i)}<span class="summary">{note}</span>{/each}
      {/if}
    </div>
    {#if primary}
      <button class="main primary" inert={!live} onclick={primary.run}>{primary.label} <kbd>Enter</kbd></button>
    {/if}
    {#if !watching}<div class="buttons" inert={!live}>{@render buttons()}</div>{/if}
  {/if}
  {#if watching && (battle.behind || !table.result)}
    <button class="pause" onclick={() => battle.togglePause()}>
      <Icon name={battle.paused ? "play" : "pause"} />{battle.paused ? "Resume" : "Pause"}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr) auto;
    gap: 6px 12px;
    min-height: calc(70px + var(--target));
    max-height: 40dvh;
    overflow-y: auto;
    padding: 8px 12px;
  }
  .words {
    max-height: 92px;
    overflow-y: auto;
    line-height: 1.25;
  }
  p {
    font-size: 16px;
    font-weight: 600;
  }
  .summary {
    margin-right: 6px;
    color: var(--muted);
    font-size: 14px;
  }
  .main {
    align-self: start;
    min-width: 170px;
    max-width: 280px;
    min-height: 44px;
  }
  /* Clear of the main button, which a late click would otherwise press. */
  .skip {
    grid-area: 2 / 2;
  }
  .pause {
    grid-area: 2 / 1;
    justify-self: start;
  }
  .buttons {
    grid-column: 1 / -1;
    font-size: 14px;
  }
  .wide {
    justify-content: space-between;
  }
  kbd {
    flex: none;
    opacity: 0.7;
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
