<!-- Always says what the game is waiting for, beside the button that gives it. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { links } from "../router.svelte";
  import BanNote from "./BanNote.svelte";
  import Icon from "./Icon.svelte";
  import QuestionPrompt from "./QuestionPrompt.svelte";
  import RollLine from "./RollLine.svelte";
  import TurnPrompt from "./TurnPrompt.svelte";
  import Warning from "./Warning.svelte";

  let { helm, kinds, onresult }: { helm: Helm; kinds: Schemas["StandingOrderKind"][]; onresult: () => void } = $props();

  const { battle, table, question, primary } = $derived(helm);
  const { playback } = $derived(battle);
  const preview = $derived(helm.previewer.preview);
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
    <div class="buttons row"><a class="button" href={links.replay(table.id)}>Replay the battle</a></div>
  {:else if question}
    <div class="words"><p role="status">{question.text}</p></div>
    <div class="buttons row wide" inert={!helm.live}>
      <QuestionPrompt {helm} {question} standing={kinds.find(({ kind }) => kind === question.kind)} />
    </div>
  {:else}
    <div class="words">
      <p role="status">{watching && battle.paused ? "Paused." : table.controls.prompt}</p>
      {#if preview}
        <span class="summary">{preview.summary}</span>
        {#if preview.ban}<BanNote ban={preview.ban} />{/if}
        {#each preview.warnings as text, i (i)}<Warning {text} />{/each}
      {:else}
        {#each table.controls.actions as action, i (i)}<span class="summary">{action.warning}</span>{/each}
      {/if}
    </div>
    {#if primary}
      <button class="main primary" inert={!helm.live} onclick={primary.run}>{primary.label} <kbd>Enter</kbd></button>
    {/if}
    {#if !watching}<div class="buttons" inert={!helm.live}><TurnPrompt {helm} /></div>{/if}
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
