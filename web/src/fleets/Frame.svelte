<!-- @component A page of the fleet builder, which shows once what it needs has loaded. -->
<script lang="ts" generics="T">
  import type { Snippet } from "svelte";
  import Alert from "../lobby/Alert.svelte";
  import { messageOf } from "../lobby/words";
  import { links } from "../router.svelte";

  const { title, loading, page }: { title: string; loading: Promise<T>; page: Snippet<[T]> } = $props();
</script>

<svelte:head><title>{title} · High Orbit</title></svelte:head>

{#await loading then loaded}
  {@render page(loaded)}
{:catch error}
  <main>
    <Alert message={messageOf(error)} />
    <a class="button" href={links.fleets}>All fleets</a>
    <a class="button quiet" href={links.start}>Back to start</a>
  </main>
{/await}

<style>
  main {
    max-width: 600px;
    margin: 20vh auto;
  }
  a {
    margin-top: 12px;
  }
</style>
