<script lang="ts">
  import Logo from "../art/Logo.svelte";
  import CampaignForm from "../campaign/CampaignForm.svelte";
  import { campaigns } from "../campaign/requests";
  import Alert from "../lobby/Alert.svelte";
  import { messageOf } from "../lobby/words";
  import "../panels/panels.css";
  import { links } from "../router.svelte";

  const loading = campaigns.kinds();

  let chosen = $state(0);
</script>

<svelte:head><title>New campaign · High Orbit</title></svelte:head>

<main class="screen stack">
  {#await loading then kinds}
    <header class="row">
      <Logo size={30} />
      <h1>New campaign</h1>
      {#each kinds.length > 1 ? kinds : [] as { id, name }, n (id)}
        <button class={{ primary: n === chosen }} aria-pressed={n === chosen} onclick={() => (chosen = n)}>{name}</button>
      {/each}
      <a class="button quiet" href={links.start}>Back to start</a>
    </header>
    {#key chosen}<CampaignForm kind={kinds[chosen]} />{/key}
  {:catch error}
    <Alert message={messageOf(error)} />
    <a href={links.start}>Back to start</a>
  {/await}
</main>

<style>
  main {
    display: flex;
    max-width: 1400px;
    height: 100dvh;
    flex-direction: column;
    gap: 10px;
    margin: auto;
    padding: 10px 16px 12px;
  }
  h1 {
    flex: 1;
    margin: 0 0 0 6px;
    font-size: 23px;
    letter-spacing: 0.04em;
  }
</style>
