<script lang="ts">
  import type { Session } from "../game/session.svelte";
  import Icon from "./Icon.svelte";

  let { battle }: { battle: Session } = $props();
</script>

{#if battle.offline}
  <div role="alert"><p>The server is not answering. Your battle is saved, and will go on when it is back.</p></div>
{:else if battle.notice}
  <div role="alert">
    <p>{battle.notice.reason} {#if battle.notice.rule}<cite>Rule: {battle.notice.rule}</cite>{/if}</p>
    <button class="quiet" aria-label="Dismiss" onclick={() => (battle.notice = null)}><Icon name="close" /></button>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 16px 12px;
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
  cite {
    color: var(--accent);
    font-style: normal;
  }
</style>
