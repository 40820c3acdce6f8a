<!-- @component A bombardment. Where two people share the screen, it is covered whenever it passes between them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { online } from "../online/online.svelte";
  import Sitting from "../pages/Sitting.svelte";
  import { Siege } from "./siege.svelte";
  import SiegeScreen from "./SiegeScreen.svelte";

  let { id, replay }: { id: string; replay: boolean } = $props();

  const siege = untrack(() => new Siege(id, replay));

  let admitted = $state("");
  const table = $derived(siege.table);
  const shared = $derived(!!table && !table.result && !!table.seat && online.sharesScreen(table));
</script>

<Sitting battle={siege}>
  {#if table && shared && table.seat !== admitted}
    {const name = $derived(table.board.sides[table.seat].name)}
    <main>
      <h1>{name} to play</h1>
      <p class="muted">The table shows this side’s secrets, so the other player should look away.</p>
      <button class="primary" onclick={() => (admitted = table.seat)} {@attach (button) => button.focus()}>
        I am the {name.toLowerCase()}
      </button>
    </main>
  {:else}
    <SiegeScreen {siege} {replay} />
  {/if}
</Sitting>

<style>
  main {
    display: grid;
    height: 100dvh;
    align-content: center;
    justify-items: center;
    padding: 16px;
    text-align: center;
  }
  h1 {
    margin: 0;
    color: var(--accent);
  }
</style>
