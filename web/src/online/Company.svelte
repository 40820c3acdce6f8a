<!-- @component For a game's top bar: its chat, and any wish to undo. A game that is not shared has neither. -->
<script lang="ts">
  import Chat from "./Chat.svelte";
  import { online } from "./online.svelte";

  const { id }: { id: string } = $props();

  const room = $derived(online.rooms[id]);
  const wish = $derived(room?.takeback);
  const asked = $derived(room?.seats.find((seat) => wish?.awaited.includes(seat)));
  const answer = (seat: string, agree: boolean) => online.change(id, "consent", { seat, version: wish!.version, agree });
</script>

{#if room?.shared}<Chat {room} />{/if}
{#if wish && (asked || room.seats.includes(wish.seat))}
  <div role="status" aria-label="Taking back a move">
    {#if asked}
      {room.game.fleets[wish.seat]} would like to take back its last move.
      <button class="primary" onclick={() => answer(asked, true)}>Allow</button>
      <button onclick={() => answer(asked, false)}>Refuse</button>
    {:else}
      Your opponent has seen that move, and has been asked whether you may take it back.
      <button onclick={() => answer(wish.seat, false)}>Never mind</button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    inset: 54px 16px auto;
    display: flex;
    width: fit-content;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    margin: auto;
    padding: 6px 8px 6px 14px;
    border: 1px solid var(--accent);
    border-radius: 6px;
    background: var(--panel);
    white-space: normal;
  }
</style>
