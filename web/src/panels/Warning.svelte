<script lang="ts">
  import Icon from "./Icon.svelte";

  let { text }: { text: string } = $props();
</script>

{#if text}<span><Icon name="warning" /> {text}</span>{/if}

<style>
  span {
    display: inline-block;
    margin-right: 6px;
    color: var(--danger);
    font-size: 13px;
  }
</style>
