<script lang="ts">
  import { api } from "../api/client";
  import Logo from "../art/Logo.svelte";
  import { findSaved, loadLibrary } from "../fleets/library";
  import Alert from "../lobby/Alert.svelte";
  import { Draft } from "../lobby/draft.svelte";
  import SetupForm from "../lobby/SetupForm.svelte";
  import { messageOf } from "../lobby/words";
  import { links } from "../router.svelte";

  /** With the id of a saved `fleet`, side A starts with it in an open battle. */
  const { fleet }: { fleet: string } = $props();

  async function load(): Promise<Draft> {
    const draft = new Draft(...(await Promise.all([api.catalogue(), loadLibrary()])));
    if (fleet) {
      await draft.openBattleFor(findSaved(draft.library.saved, fleet));
    }
    return draft;
  }

  let loading = $state(load());
</script>

<svelte:head><title>New game · High Orbit</title></svelte:head>

<main>
  <header>
    <Logo size={30} />
    <h1>New game</h1>
    <a class="button quiet" href={links.start}>Back to start</a>
  </header>
  {#await loading then draft}
    <SetupForm {draft} />
  {:catch error}
    <Alert message={messageOf(error)} />
    <div><button onclick={() => (loading = load())}>Try again</button></div>
  {/await}
</main>

<style>
  main {
    display: flex;
    max-width: 1700px;
    height: 100dvh;
    min-height: 560px;
    flex-direction: column;
    gap: 10px;
    margin: auto;
    padding: 10px 16px 12px;
  }
  header {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 23px;
    letter-spacing: 0.04em;
  }

  @media (max-width: 900px) {
    main {
      min-height: 900px;
    }
  }

  @media (max-width: 600px) {
    main {
      height: auto;
    }
  }
</style>
