<script lang="ts">
  import { untrack } from "svelte";
  import { request } from "../api/client";
  import type { Schemas } from "../api/types";
  import { online, type Room } from "./online.svelte";

  const { room }: { room: Room } = $props();

  const id = untrack(() => room.game.id);
  const READ = `highorbit.read.${id}`;
  const when = new Intl.DateTimeFormat(undefined, { weekday: "short", hour: "numeric", minute: "2-digit" });

  let messages = $state.raw<Schemas["Message"][]>([]);
  let read = $state(Number(localStorage.getItem(READ)));
  let open = $state(false);
  let text = $state("");

  const count = $derived(room.messages);
  const seat = $derived(room.seats.find((each) => room.game.players[each] === "person") ?? room.seats[0]);

  $effect(() => {
    if (!open) return;
    localStorage.setItem(READ, String((read = count)));
    const since = untrack(() => Math.min(messages.length, count));
    online.attempt(async () => {
      const later = await request<Schemas["Message"][]>("GET", `/games/${id}/chat?since=${since}`);
      messages = [...messages.slice(0, since), ...later];
    });
  });

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const said = text.replace(/\s/g, " ");
    text = "";
    if (said.trim() && !(await online.change(id, "chat", { seat, text: said }))) text ||= said;
  }
</script>

<button popovertarget="chat">Chat{#if count > read}<b aria-label="{count - read} unread">{count - read}</b>{/if}</button>
<section id="chat" popover="auto" aria-label="Chat" ontoggle={(event) => (open = event.newState === "open")}>
  <div class="lines">
    <div aria-live="polite">
      {#each messages as message (message.number)}
        <p class={{ muted: !message.seat }}>
          {#if message.seat}
            <small class="muted">{room.game.fleets[message.seat]} · {when.format(new Date(message.at))}</small>
          {/if}
          {message.text}
        </p>
      {:else}
        <p class="muted">Nothing has been said yet. Spectators can read what is.</p>
      {/each}
    </div>
  </div>
  {#if seat}
    <form {onsubmit}>
      <!-- svelte-ignore a11y_autofocus -->
      <input aria-label="Message" maxlength="500" autocomplete="off" autofocus bind:value={text} />
      <button>Send</button>
    </form>
  {/if}
</section>

<style>
  b {
    padding: 0 7px;
    border-radius: 10px;
    background: var(--accent);
    color: var(--bg);
  }
  section {
    inset: calc(var(--target) + 14px) 8px auto auto;
    width: min(320px, 94vw);
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 10px 40px #000;
    white-space: normal;
  }
  /* Reversed, it stays scrolled to the latest line. */
  .lines {
    display: flex;
    max-height: 50dvh;
    flex-direction: column-reverse;
    overflow-y: auto;
  }
  p {
    margin: 0 0 8px;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
</style>
