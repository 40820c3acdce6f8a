<!-- @component What every page has of shared games: notifications, and word of a lost connection or a refusal. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { download } from "../api/client";
  import { linkTo } from "../campaign/links";
  import Icon from "../panels/Icon.svelte";
  import { go } from "../router.svelte";
  import { online } from "./online.svelte";

  const RETRY_MS = 5000;

  online.onturn = ({ game }) => {
    if (!("Notification" in window) || Notification.permission !== "granted") return;
    new Notification(`Your turn in ${game.name}`, { tag: game.id, icon: "/icon.svg" }).onclick = () => {
      focus();
      go(linkTo(game));
    };
  };

  /** A failure is reported by the page's own request. */
  function start(): void {
    online.start().catch(() => {
      online.unanswered = true;
      setTimeout(start, RETRY_MS);
    });
  }

  onMount(start);

  /** A plain link would carry no token. */
  function onclick(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest("a[download][href^='/api/']");
    if (!link) return;
    event.preventDefault();
    online.attempt(() => download(link.getAttribute("href")!.slice("/api".length)));
  }
</script>

<svelte:document {onclick} />
<svelte:window onhashchange={() => (online.problem = "")} />

{#if online.problem}
  <div role="alert">
    <p>{online.problem}</p>
    <button class="quiet" aria-label="Dismiss" onclick={() => (online.problem = "")}><Icon name="close" /></button>
  </div>
{:else if online.dropped}
  <div role="status"><p>Offline. The game will catch up when the connection is back.</p></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 20;
    inset: 104px 16px auto;
    display: flex;
    width: fit-content;
    align-items: center;
    margin: auto;
    border: 1px solid var(--danger);
    border-radius: 6px;
    background: var(--panel);
  }
  p {
    margin: 0;
    padding: 8px 12px;
  }
</style>
