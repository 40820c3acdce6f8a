<!-- @component The lab. `place` is empty for its front page, a kind of experiment to set up, or an experiment's id. -->
<script lang="ts">
  import Logo from "../art/Logo.svelte";
  import Alert from "../lobby/Alert.svelte";
  import HostKey from "../online/HostKey.svelte";
  import { online } from "../online/online.svelte";
  import { links } from "../router.svelte";
  import BattleForm from "./BattleForm.svelte";
  import ExperimentPage from "./ExperimentPage.svelte";
  import { loadDraft } from "./forces";
  import Home from "./Home.svelte";
  import "./lab.css";
  import OddsForm from "./OddsForm.svelte";
  import { complaint, INQUIRIES } from "./words";

  const { place, game }: { place: string; game: string } = $props();
</script>

<svelte:head><title>Lab · High Orbit</title></svelte:head>

<main class="lab">
  <header>
    <Logo size={30} />
    <h1><a href={links.lab()}>Lab</a></h1>
    <nav aria-label="New experiment">
      {#each place ? Object.entries(INQUIRIES) : [] as [kind, { name }] (kind)}
        <a class="button quiet" href={links.lab(kind)} aria-current={kind === place && "page"}>{name}</a>
      {/each}
    </nav>
    <a class="button quiet" href={place ? links.lab() : links.start}>{place ? "All experiments" : "Back to start"}</a>
  </header>
  {#if online.lobby?.host === false}
    <div class="pane locked"><h2>The lab is the host’s</h2><HostKey /></div>
  {:else if !place}
    <Home />
  {:else if place === "odds"}
    <OddsForm {game} />
  {:else if place === "match" || place === "comparison" || place === "break-even"}
    {#await loadDraft() then draft}
      <BattleForm {draft} kind={place} />
    {:catch error}
      <Alert message={complaint(error)} />
    {/await}
  {:else}
    <ExperimentPage id={place} />
  {/if}
</main>

<style>
  main {
    display: grid;
    max-width: 1500px;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    margin: auto;
    padding: 10px 16px 12px;
    --room: calc(100dvh - var(--target) - 34px);
  }
  header,
  nav {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
  }
  h1 {
    margin: 0;
    font-size: 23px;
    letter-spacing: 0.04em;
  }
  h1 a {
    color: inherit;
    text-decoration: none;
  }
  nav {
    flex: 1;
    gap: 0 2px;
    color: var(--muted);
  }
  nav [aria-current="page"] {
    border-radius: 0;
    box-shadow: 0 2px var(--accent);
    color: var(--text);
  }
  .locked {
    width: min(480px, 100%);
    margin: 15vh auto;
  }

  @media (max-width: 800px) {
    h1 {
      flex: 1;
    }
    nav {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
