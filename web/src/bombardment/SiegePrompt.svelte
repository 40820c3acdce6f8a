<script lang="ts">
  import DiceEntry from "../dice/DiceEntry.svelte";
  import Answers from "../panels/Answers.svelte";
  import Icon from "../panels/Icon.svelte";
  import PromptBar from "../panels/PromptBar.svelte";
  import Warning from "../panels/Warning.svelte";
  import type { Orders } from "./orders.svelte";

  let { orders, replay, onresult }: { orders: Orders; replay: string; onresult: () => void } = $props();

  const { siege, table, live, primary, preview, task } = $derived(orders);
  const { warning, can_end } = $derived(table.controls);
</script>

<PromptBar battle={siege} {table} question={table.question} {live} {primary} {preview} notes={[]} {replay} {onresult}>
  {#snippet answers()}
    {#if table.question?.throw}
      {#key table.version}<DiceEntry dice={table.question.throw} onanswer={(faces) => orders.answer(faces)} />{/key}
    {/if}
    <Answers choices={table.question?.choices ?? []} helm={orders} />
  {/snippet}
  {#snippet buttons()}
    <div class="row">
      {#if !can_end}
        <button onclick={() => orders.shuffle()}>Suggest another layout</button>
      {:else if orders.warned}
        <Warning text={warning} />
        <button onclick={() => orders.endPhase()}>End it anyway</button>
        <button onclick={() => (orders.warned = false)}>Go on moving</button>
      {:else}
        {#if orders.ready.length > (task ? 1 : 0)}
          <button onclick={() => orders.cyclePiece(1)}>Next piece <Icon name="next" /></button>
        {/if}
        <span class="row" role="group" aria-label="Let the computer play">
          <span class="muted">Computer plays</span>
          {#if task}<button onclick={() => siege.delegate("piece", task.piece)}>this piece</button>{/if}
          <button onclick={() => siege.delegate("phase")}>this phase</button>
          <button onclick={() => siege.delegate("turn")}>this turn</button>
        </span>
        {#if task}
          <button title={warning} onclick={() => orders.endPhase()}>
            {#if warning}<Icon name="warning" />{/if} End the phase
          </button>
        {/if}
      {/if}
    </div>
  {/snippet}
</PromptBar>
