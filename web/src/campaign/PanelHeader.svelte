<!-- @component The title of whatever is selected, and the button that closes its panel. -->
<script lang="ts">
  import Icon from "../panels/Icon.svelte";
  import type { Campaign } from "./campaign.svelte";

  const { campaign, title }: { campaign: Campaign; title: string } = $props();
</script>

<header>
  <h2>{title}</h2>
  {#if campaign.selected}
    <button class="quiet" aria-label="Deselect" onclick={() => campaign.select("")}><Icon name="close" /></button>
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    font-size: 21px;
    overflow-wrap: anywhere;
  }
  button {
    padding: 0 6px;
  }
</style>
