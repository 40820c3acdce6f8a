<!-- @component A button that has the server read a deck file. It shows what is wrong with a bad one. -->
<script lang="ts">
  import { api } from "../api/client";
  import type { Schemas } from "../api/types";
  import Alert from "../lobby/Alert.svelte";
  import { messageOf } from "../lobby/words";

  let { ondeck }: { ondeck: (deck: Schemas["DeckSheet"]) => void } = $props();

  let picker: HTMLInputElement;
  let problem = $state("");

  async function pick(): Promise<void> {
    const file = picker.files?.[0];
    // Otherwise picking the same file again, once mended, would do nothing.
    picker.value = problem = "";
    try {
      if (file) ondeck(await api.checkDeck(file));
    } catch (error) {
      problem = `${file?.name}: ${messageOf(error)}`;
    }
  }
</script>

<button onclick={() => picker.click()}>Open a deck file</button>
<input type="file" aria-label="Deck file" hidden bind:this={picker} onchange={pick} />
{#if problem}<div><Alert message={problem} /></div>{/if}

<style>
  div {
    flex-basis: 100%;
    order: 1;
  }
</style>
