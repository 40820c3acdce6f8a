<!-- @component Who plays each seat: invitations, stand-ins, and what happens while a player is away. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { request } from "../api/client";
  import { keepToken, tokenFor } from "../api/credentials";
  import type { Schemas } from "../api/types";
  import { isCampaign } from "../campaign/links";
  import { capitalised } from "../lobby/words";
  import Dialog from "../panels/Dialog.svelte";
  import { links } from "../router.svelte";
  import Notify from "./Notify.svelte";
  import { online, type Room } from "./online.svelte";

  const { id, onclose }: { id: string; onclose: () => void } = $props();

  const LOOK_EVERY_MS = 3000;
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

  let fetched = $state.raw<Room>();
  let attendance = $state.raw<Schemas["Attendance"]>();
  let issued = $state<Record<string, string>>({});
  let replacing = $state<string>();

  const room = $derived(online.rooms[id] ?? fetched);
  const host = $derived(!!online.lobby?.host);
  const bot = $derived(attendance?.stand_in ?? "");

  const look = async () => (attendance = await request<Schemas["Attendance"]>("GET", `/games/${id}/attendance`));

  async function load() {
    [fetched] = await Promise.all([request<Room>("GET", `/games/${id}/room`), look()]);
    if (fetched.shared) online.take([fetched]);
  }

  onMount(() => {
    online.attempt(load);
    // Coming and going is not pushed. A lost connection has its own notice.
    const timer = setInterval(() => look().catch(() => {}), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  });

  const invite = (side: string) =>
    online.attempt(async () => {
      const { token } = await request<Schemas["Invitation"]>("POST", `/games/${id}/invitations`, { side });
      const base = online.lobby?.public && /^(localhost|127\.|\[::1)/.test(location.hostname) && online.lobby.address;
      [issued[side], replacing] = [`${base || location.origin}/${links.join(id, token)}`, undefined];
      await load();
    });

  function status(side: string): string {
    const [player, seen] = [room.game.players[side], attendance?.seen[side]];
    if (!side) return "They see only what is public";
    if (player !== "person") return `The ${player} bot`;
    if (room.seats.includes(side)) return "You";
    if (attendance?.here.includes(side)) return "At the table";
    if (seen) return `Away since ${when.format(new Date(seen))}`;
    return room.invited.includes(side) ? "Invited" : "The host";
  }

  function leave() {
    keepToken(id, "");
    location.reload();
  }
</script>

<Dialog title="Players" {onclose}>
  <div class="stack">
    {#if online.lobby && !online.lobby.public}
      <p class="muted">
        Only this computer can reach the table now. To let friends in, start it with
        <code>highorbit serve --host 0.0.0.0</code>.
      </p>
    {/if}
    {#if room && attendance}
      {#each [...Object.keys(room.game.players).sort(), ...(host ? [""] : [])] as side (side)}
        {const name = $derived(side ? room.game.fleets[side] : "Spectators")}
        {const person = $derived(room.game.players[side] === "person")}
        {const invited = $derived(room.invited.includes(side))}
        <div class="row seat" role="group" aria-label={name}>
          <p><b>{name}</b> <span class="muted">{status(side)}</span></p>
          {#if room.seats.includes(side) && room.shared && !room.game.result}
            <button onclick={() => online.change(id, "hand-over", { seat: side, player: person ? bot : "person" })}>
              {person ? `Hand over to ${capitalised(bot)}` : "Take command"}
            </button>
          {:else if host && person && invited && !room.game.result && !attendance?.here.includes(side)}
            <button onclick={() => online.change(id, "replace", { side, player: bot })}>Replace with {capitalised(bot)}</button>
          {/if}
          {#if replacing === side}
            <button class="primary" onclick={() => invite(side)}>Cancel the old link</button>
          {:else if host}
            <button onclick={() => (invited ? (replacing = side) : invite(side))}>{invited ? "New link" : "Invite"}</button>
          {/if}
          {#if issued[side]}
            <label>
              <span class="muted">Copy and send this link, which is shown only now. Whoever has it can {side ? "play" : "watch"}.</span>
              <input readonly aria-label="Link" value={issued[side]} onfocus={({ currentTarget }) => currentTarget.select()} {@attach (input) => input.focus()} />
            </label>
          {/if}
          {#if room.shared && person && room.seats.includes(side) && !isCampaign(room.game)}
            <label class="row">
              <input
                type="checkbox"
                checked={!room.waited_for.includes(side)}
                onchange={({ currentTarget }) => online.change(id, "patience", { seat: side, wait: !currentTarget.checked })}
              />
              While I am away, let standing orders answer for me in the enemy’s turn
            </label>
          {/if}
        </div>
      {/each}
      {#if room.dice_known && !room.game.result}
        <p class="muted">The host could know this game’s dice: it has a chosen seed, or it has been in a saved file.</p>
      {/if}
      <div class="row">
        {#if room.shared}<Notify />{/if}
        {#if host && tokenFor(id)}<button onclick={leave}>Forget this link, and be the host again</button>{/if}
      </div>
    {/if}
    {#if online.problem}<p class="problem">{online.problem}</p>{/if}
  </div>
</Dialog>

<style>
  .stack {
    white-space: normal;
  }
  .seat {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  .seat p {
    flex: 1;
  }
  label,
  input[readonly] {
    width: 100%;
  }
  input[readonly] {
    margin-top: 6px;
  }
  .problem {
    color: var(--danger);
  }
</style>
