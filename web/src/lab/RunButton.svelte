<!-- @component Stops an experiment, or goes on with it. -->
<script lang="ts">
  import Icon from "../panels/Icon.svelte";
  import { isBusy, labApi, type ExperimentCard } from "./requests";

  const { card, act }: { card: ExperimentCard; act: (work: () => Promise<unknown>) => void } = $props();
</script>

{#if isBusy(card)}
  <button disabled={card.state === "stopping"} onclick={() => act(() => labApi.stop(card.id))}><Icon name="pause" /> Stop</button>
{:else if card.state === "finished"}
  <button title="Twice the number narrows each interval by about 30%" onclick={() => act(() => labApi.resume(card.id, card.rounds * 2))}>
    <Icon name="plus" /> As many again
  </button>
{:else}
  <button class="primary" onclick={() => act(() => labApi.resume(card.id))}><Icon name="play" /> Resume</button>
{/if}
