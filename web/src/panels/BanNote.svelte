<script lang="ts">
  import type { Ban } from "../api/types";
  import Icon from "./Icon.svelte";

  let { ban, subject = "" }: { ban: Ban; subject?: string } = $props();
</script>

<span class="ban">
  <Icon name="ban" />
  <span>{#if subject}<b>{subject}:</b>{/if} {ban.reason} <cite>Rule: {ban.rule}</cite></span>
</span>

<style>
  .ban {
    display: flex;
    gap: 5px;
    color: var(--muted);
    font-size: 13px;
  }
  b {
    color: var(--text);
  }
  cite {
    color: #c4ab7a;
    font-style: normal;
  }
</style>
