<script lang="ts">
  import Game from "./pages/Game.svelte";
  import NewGame from "./pages/NewGame.svelte";
  import PrintCards from "./pages/PrintCards.svelte";
  import Start from "./pages/Start.svelte";
  import { route } from "./router.svelte";

  const current = $derived(route());
</script>

{#key current}
  {#if "id" in current}
    <Game id={current.id} replay={current.page === "replay"} />
  {:else if current.page === "cards"}
    <PrintCards game={current.game} />
  {:else if current.page === "new"}
    <NewGame />
  {:else}
    <Start />
  {/if}
{/key}
