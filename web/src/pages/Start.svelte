<script lang="ts">
  import { api, ApiError } from "../api/client";
  import type { GameSummary } from "../api/types";
  import Logo from "../art/Logo.svelte";
  import { importFleet } from "../fleets/library";
  import { campaignOf, linkTo } from "../campaign/links";
  import Alert from "../lobby/Alert.svelte";
  import Backdrop from "../lobby/Backdrop.svelte";
  import DeleteDialog from "../lobby/DeleteDialog.svelte";
  import FileOpener from "../lobby/FileOpener.svelte";
  import GameList from "../lobby/GameList.svelte";
  import { messageOf, progress } from "../lobby/words";
  import HostKey from "../online/HostKey.svelte";
  import Notify from "../online/Notify.svelte";
  import { online } from "../online/online.svelte";
  import { go, links } from "../router.svelte";

  let games = $state.raw<GameSummary[]>([]);
  let doomed = $state.raw<GameSummary>();
  let busy = $state(false);
  let problem = $state("");
  let unlisted = $state("");

  const guest = $derived(online.lobby?.host === false);
  const host = $derived(!!online.lobby?.host);
  const shared = $derived(Object.values(online.rooms).map(({ game }) => game));
  const all = $derived(
    [...shared, ...games.filter(({ id }) => !online.rooms[id])].sort((one, other) => other.updated.localeCompare(one.updated)),
  );
  // A campaign's battles are reached from the campaign, for as long as that exists.
  const listed = $derived(all.filter((game) => !all.some(({ id }) => id === campaignOf(game.id))));

  const ondelete = $derived(host ? (game: GameSummary) => (doomed = game) : undefined);

  $effect(() => {
    unlisted = "";
    if (!host && !online.unanswered) return;
    api.games().then(
      (saved) => (games = saved),
      (error) => (unlisted = messageOf(error)),
    );
  });

  /** Stays busy after success, so that a double click cannot start two games. */
  async function enter(start: () => Promise<GameSummary | string>, failure: string): Promise<void> {
    if (busy) return;
    [busy, problem] = [true, ""];
    try {
      const game = await start();
      if (typeof game === "string") go(game);
      else go(linkTo(game));
    } catch (error) {
      [busy, problem] = [false, `${failure} ${messageOf(error)}`];
    }
  }

  function open([file, ...others]: File[]): void {
    if (others.length) problem = "Open one file at a time.";
    else enter(() => gameOrFleet(file), `Could not open ${file.name}.`);
  }

  /** A file that is neither is explained as a game, unless it is a roster. */
  async function gameOrFleet(file: File): Promise<GameSummary | string> {
    if (/\.rosz?$/i.test(file.name)) return importFleet(file);
    return api.open(file).catch((asGame) =>
      importFleet(file).catch((asFleet) => Promise.reject(/\broster\b/.test(messageOf(asFleet)) ? asFleet : asGame)),
    );
  }

  async function settle(confirmed: boolean): Promise<void> {
    const game = doomed;
    doomed = undefined;
    if (!confirmed || !game) return;
    problem = "";
    try {
      await api.remove(game.id);
    } catch (error) {
      const alreadyGone = error instanceof ApiError && error.status === 404;
      if (!alreadyGone) problem = `Could not delete ${game.name}. ${messageOf(error)}`;
    }
    if (!problem) games = games.filter(({ id }) => id !== game.id);
  }
</script>

<svelte:head><title>High Orbit</title></svelte:head>

<Backdrop />
<main>
  <div class="front">
    <header>
      <Logo size={72} />
      <h1>High Orbit</h1>
      <p>A table, a referee and an opponent for Battlefleet Gothic.</p>
    </header>
    {#if guest}
      <HostKey />
    {:else}
      <nav aria-label="Play">
        <button class="primary" aria-busy={busy} onclick={() => enter(() => api.create(), "Could not start a battle.")}>
          Quick battle
        </button>
        <a class="button" href={links.new}>New game</a>
        <a class="button" href={links.newCampaign}>New campaign</a>
      </nav>
      <p class="hint muted">A quick battle gives you a ready fleet against the computer.</p>
      <nav class="tools" aria-label="Tools">
        <a class="button" href={links.fleets}>Fleets</a>
        <a class="button" href={links.lab()}>Lab</a>
        <FileOpener onfiles={open} />
      </nav>
    {/if}
    {#if shared.length}<Notify />{/if}
    <Alert message={problem || unlisted} />
    {#if all.length}
      <div class="games">
        <GameList title="In progress" games={listed.filter((game) => !game.result)} {ondelete} />
        <GameList title="Finished" games={listed.filter((game) => game.result)} {ondelete} />
      </div>
    {/if}
  </div>
  <footer class="muted">High Orbit is an unofficial fan project, not endorsed by Games Workshop.</footer>
</main>
{#if doomed}<DeleteDialog what="game" name={doomed.name} detail={progress(doomed)} onanswer={settle} />{/if}

<style>
  main {
    display: flex;
    width: min(520px, 43vw);
    height: 100dvh;
    min-height: 520px;
    flex-direction: column;
    gap: 16px;
    margin-left: 5vw;
    padding: 12vh 0 18px;
  }
  .front {
    display: flex;
    min-height: 0;
    flex: 1;
    flex-direction: column;
    gap: 10px;
  }
  h1 {
    margin: 8px 0 4px;
    font-size: clamp(42px, 5.4vw, 74px);
    letter-spacing: 0.06em;
    line-height: 1.05;
    white-space: nowrap;
  }
  p {
    margin: 0;
  }
  header p {
    color: var(--muted);
    font-size: 18px;
  }
  nav {
    display: grid;
    grid-template: 52px / repeat(3, 1fr);
    gap: 10px;
    margin-top: 22px;
    font-size: 17px;
    text-align: center;
  }
  .tools {
    display: flex;
    gap: 4px;
    margin: 0 0 0 -12px;
    font-size: 15px;
  }
  .tools > :global(:is(a, button)) {
    border-color: transparent;
    background: none;
    color: var(--accent);
  }
  .tools > :global(:is(a, button):hover) {
    text-decoration: underline;
  }
  .hint,
  footer {
    font-size: 13.5px;
  }
  .games {
    display: grid;
    gap: 16px;
    margin-top: 14px;
    overflow-y: auto;
  }

  @media (max-aspect-ratio: 1) {
    main {
      width: min(600px, 100% - 32px);
      height: auto;
      min-height: 100dvh;
      margin: auto;
      padding-top: calc(74vw - 80px);
    }
    h1 {
      font-size: clamp(40px, 9vw, 74px);
    }
  }
</style>
