<!-- @component A page whose code is fetched when it is first opened. -->
<script lang="ts" generics="Props extends Record<string, unknown>">
  import type { Component } from "svelte";
  import Alert from "../lobby/Alert.svelte";

  const { page, props }: { page: Promise<{ default: Component<Props> }>; props: Props } = $props();
</script>

{#await page then { default: Page }}
  <Page {...props} />
{:catch}
  <main>
    <Alert message="This page could not be loaded. Check that the High Orbit server is still running." />
    <!-- A browser remembers a failed import until the page is reloaded. -->
    <button onclick={() => location.reload()}>Try again</button>
  </main>
{/await}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
    gap: 12px;
  }
</style>
