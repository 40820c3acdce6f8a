<!-- @component A line in the left-hand list, which selects what it names. -->
<script lang="ts">
  import type { Campaign } from "./campaign.svelte";
  import Crest from "./Crest.svelte";
  import type { Flotilla, Place, Register } from "./types";

  interface Props {
    campaign: Campaign;
    card: Place | Flotilla | Register;
    figure: number | null;
    unit: string;
  }
  const { campaign, card, figure, unit }: Props = $props();
</script>

<button class="quiet" aria-pressed={card.id === campaign.selected} onclick={() => campaign.select(card.id)}>
  <Crest seat={card.owner} />
  <span>{card.name}<small class="muted">{card.summary}</small></span>
  <b title={unit}>{figure}</b>
</button>

<style>
  button {
    width: 100%;
    padding: 2px 6px;
    text-align: left;
  }
  button[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--raised);
  }
  span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 12px;
  }
</style>
