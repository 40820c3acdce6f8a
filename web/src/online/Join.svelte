<!-- @component Where an invitation or the host's own link leads. It keeps the secret, and takes it out of the address. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { request } from "../api/client";
  import { keepHostKey, keepToken, tokenFor } from "../api/credentials";
  import { linkTo } from "../campaign/links";
  import { messageOf } from "../lobby/words";
  import { links } from "../router.svelte";
  import { online, type Room } from "./online.svelte";

  const { game, secret }: { game: string; secret: string } = $props();

  let problem = $state("");

  async function enter(): Promise<string> {
    if (!game) {
      keepHostKey(decodeURIComponent(secret));
      return links.start;
    }
    const before = tokenFor(game);
    if (secret) keepToken(game, secret);
    try {
      return linkTo((await request<Room>("GET", `/games/${game}/room`)).game);
    } catch (error) {
      // An old link must not cost the player the token that replaced it.
      keepToken(game, before);
      throw error;
    }
  }

  onMount(async () => {
    try {
      const link = await enter();
      await online.start();
      location.replace(link);
    } catch (error) {
      problem = messageOf(error);
    }
  });
</script>

<main>
  {#if problem}
    <p role="alert">{problem}</p>
    <a class="button" href={links.start}>My games</a>
  {:else}
    <p class="muted">Taking your seat…</p>
  {/if}
</main>

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
  }
</style>
