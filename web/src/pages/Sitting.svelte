<!-- Loads a game of any ruleset, then shows the `children`. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import type { Session } from "../game/session.svelte";
  import { follow } from "../online/follow.svelte";
  import { links } from "../router.svelte";

  let { battle, children }: { battle: Session; children: Snippet } = $props();

  follow(untrack(() => battle));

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
{:else}
  {@render children()}
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
  }
</style>
