<!-- Loads a game, then shows it as a battle or as a replay. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { Battle } from "../game/battle.svelte";
  import { links } from "../router.svelte";
  import BattleScreen from "./BattleScreen.svelte";
  import FortifyScreen from "./FortifyScreen.svelte";
  import ReplayScreen from "./ReplayScreen.svelte";

  let { id, replay }: { id: string; replay: boolean } = $props();

  const battle = untrack(() => new Battle(id, replay));

  onMount(() => {
    battle.refresh();
    return () => {
      battle.close();
      document.title = "High Orbit";
    };
  });
</script>

<svelte:head><title>{battle.table ? `${battle.table.name} · ` : ""}High Orbit</title></svelte:head>

{#if !battle.table}
  <main>
    {#if battle.notice}
      <p role="alert">{battle.notice.reason}</p>
      <a class="button" href={links.start}>All battles</a>
    {:else}
      <p class="muted">{battle.offline ? "Waiting for the server…" : "Setting the table…"}</p>
    {/if}
  </main>
{:else if replay}
  <ReplayScreen {battle} />
{:else if battle.table.controls.shop}
  <FortifyScreen {battle} />
{:else}
  <BattleScreen {battle} />
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
  }
</style>
