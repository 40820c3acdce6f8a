<!-- @component What is chosen for a piece in the set-up, besides its place: a garrison, a course or a late arrival. -->
<script lang="ts">
  import { sentence } from "../game/words";
  import Stepper from "../panels/Stepper.svelte";
  import type { Orders } from "./orders.svelte";
  import type { Posting } from "./siege.svelte";

  let { orders, posting }: { orders: Orders; posting: Posting } = $props();

  const EDGES = ["north", "east", "south", "west"];
  const { board, designs } = $derived(orders.table);
  const { kind, design } = $derived(board.pieces[posting.piece]);
  const post = (changes: Partial<Posting>) => orders.post(posting.piece, changes);
</script>

{#if kind === "section" || kind === "battery"}
  {const most = $derived(orders.task?.most ?? 0)}
  <div class="row">
    Garrison
    <Stepper label="squads" value={posting.troops} least={0} {most} onchange={(troops) => post({ troops })} />
    <input type="range" aria-label="Garrison" max={most} bind:value={() => posting.troops, (troops) => post({ troops })} />
  </div>
{:else if kind === "satellite"}
  <div class="row">
    Heading
    <Stepper label="degrees" value={posting.heading} least={-360} most={360} step={15} onchange={(heading) => post({ heading })} />
  </div>
{:else if designs[design]?.interspatial}
  <label class="row">
    Arrives
    <select bind:value={() => posting.turn, (turn) => post({ turn })}>
      <option value={0}>At the start</option>
      {#each { length: board.turns }, i (i)}<option value={i + 1}>By interspatial drive, turn {i + 1}</option>{/each}
    </select>
  </label>
  {#if posting.turn}
    <label class="row">
      From the
      <select bind:value={() => posting.edge, (edge) => post({ edge })}>
        {#each EDGES as edge (edge)}<option value={edge}>{sentence(edge)}</option>{/each}
      </select>
    </label>
  {/if}
{/if}
<small class="muted">Drag it, tap where it should go, or use the arrow keys.</small>

<style>
  input {
    width: 110px;
    flex: 1;
  }
</style>
