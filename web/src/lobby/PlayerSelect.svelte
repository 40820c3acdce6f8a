<script lang="ts">
  import type { Side } from "../api/types";
  import type { Draft } from "./draft.svelte";

  const { draft, side, only }: { draft: Draft; side: Side; only?: string[] } = $props();

  const fleet = $derived(draft.sides[side]);
  const player = $derived(draft.catalogue.players.find(({ id }) => id === fleet.player));
</script>

<select aria-label="Played by" title={player?.summary} bind:value={fleet.player}>
  {#each draft.catalogue.players.filter(({ id }) => only?.includes(id) ?? true) as { id, name } (id)}
    <option value={id}>{name}</option>
  {/each}
</select>
