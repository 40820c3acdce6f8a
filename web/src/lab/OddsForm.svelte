<!-- @component Picks a position, and what is to happen in it. With a `game`, it starts from that one as it stands. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api, requestText } from "../api/client";
  import type { Command, GameSummary, Schemas } from "../api/types";
  import { nameOf, percent } from "../game/words";
  import FileOpener from "../lobby/FileOpener.svelte";
  import { fleetName, messageOf, progress } from "../lobby/words";
  import Icon from "../panels/Icon.svelte";
  import ShotOdds from "../panels/ShotOdds.svelte";
  import Asking from "./Asking.svelte";
  import Choice from "./Choice.svelte";
  import example from "./example.toml?raw";
  import PositionPlot from "./PositionPlot.svelte";
  import { labApi, type Study } from "./requests";
  import Vignette from "./Vignette.svelte";
  import { Errand } from "./work.svelte";

  const { game }: { game: string } = $props();

  const errand = new Errand();
  let games = $state.raw<GameSummary[]>([]);
  let study = $state.raw<Study>();
  let steps = $state.raw<Schemas["WordedCommand"][]>([]);
  let playOn = $state("");
  let seed = $state("1");
  const amounts = $derived(playOn ? [50, 200, 1000] : [500, 2000, 10_000]);
  let samples = $derived(amounts[1]);

  const commands = $derived(steps.map(({ command }) => command));
  const isShot = (command: Command, { ship, shot }: Schemas["OpenShot"]) =>
    command.do === "fire" && command.weapon === "all" && command.ship === ship && command.target === shot.target;

  onMount(() => {
    errand.attempt(async () => {
      games = (await api.games()).filter(({ ruleset, result }) => ruleset === "gothic" && !result);
      if (game) await take(game);
    });
  });

  async function show(position: string | Blob): Promise<void> {
    study = await labApi.study(position);
    steps = study.commands;
    playOn = steps.length || study.shots.length ? "" : "battle";
  }

  const take = async (id: string) => show(await requestText("GET", `/games/${id}/position`));

  function open([file]: File[]): void {
    errand.attempt(() => show(file).catch((error) => Promise.reject(`Could not open ${file.name}. ${messageOf(error)}`)));
  }

  /** A ship or squadron fires once, so its new shot replaces its last. */
  function toggle({ board, shots }: Study, open: Schemas["OpenShot"]): void {
    const chosen = commands.some((command) => isShot(command, open));
    const crew = shots.filter(({ gunners }) => gunners === open.gunners).map(({ ship }) => ship);
    steps = steps.filter(({ command }) => !(command.do === "fire" && crew.includes(command.ship)));
    if (!chosen) steps = [...steps, { command: open.shot.command!, text: `${open.gunners} fires at ${nameOf(board, open.shot.target)}.` }];
  }

  const request = async () => ({ position: study?.position, commands, play_on: playOn, samples, seed: Number(seed) });
</script>

<Asking kind="odds" {errand} unit="Samples" {amounts} bind:amount={samples} bind:seed verb="Work out the odds" ready={!!study && !!(steps.length || playOn)} {request}>
  {#if !study}
    <div class="picture"><Vignette kind="odds" /></div>
    <p>Start with a position: a moment of a battle.</p>
    <p class="note">Each shot in it gets its exact odds at once. Anything longer is sampled, by the rules of the table.</p>
  {:else}
    {const shown = $derived(study)}
    {#if shown.shots.length}
      <h3>Shots, with their exact odds</h3>
      <ul aria-label="Shots">
        {#each shown.shots as open (`${open.ship} ${open.shot.target}`)}
          {const chosen = $derived(commands.some((command) => isShot(command, open)))}
          <li class={{ chosen }}>
            <button class="quiet" aria-pressed={chosen} onclick={() => toggle(shown, open)}>
              <span>{open.gunners} <span class="muted">at</span> {nameOf(shown.board, open.shot.target)}</span>
              <b title="The chance of any damage">{percent(open.shot.chance)}</b>
            </button>
            {#if chosen}<div><ShotOdds shot={open.shot} /></div>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if steps.length}
      <h3>In this order</h3>
      <ol aria-label="Commands">
        {#each steps as step, n (step)}
          <li class="step">
            <span><span class="muted">{n + 1}.</span> {step.text}</span>
            <button class="quiet" aria-label="Remove command {n + 1}" onclick={() => (steps = steps.toSpliced(n, 1))}><Icon name="close" /></button>
          </li>
        {/each}
      </ol>
    {/if}
    <h3>{steps.length ? "Then captains play" : "Captains play"}</h3>
    <Choice label="Captains play" options={[["", "Nothing"], ["turn", "This turn"], ["battle", "The whole battle"]]} bind:value={playOn} />
    {#if !steps.length && !playOn}
      <p class="note">{shown.shots.length ? "Pick one or more shots, or" : "There are no shots to take now, so"} let the captain bot play on for both sides.</p>
    {/if}
  {/if}

  {#snippet subject()}
    {#if study}
      <div class="position">
        <p>
          <b>Turn {study.board.turn}, {study.board.phase}</b>
          <span class="muted">{study.board.sides[study.board.side].name} to play</span>
          <button onclick={() => (study = undefined)}>Another position</button>
        </p>
        {#key study}<PositionPlot board={study.board} {commands} />{/key}
      </div>
    {:else}
      <div class="sources">
        <div class="drop">
          <h2>Drop a position here</h2>
          <p class="muted">The table’s menu exports one, or you can write your own.</p>
          <div>
            <FileOpener onfiles={open} label="Open a position" what="a position" />
            <button onclick={() => errand.attempt(() => show(example))}>Try an example</button>
          </div>
        </div>
        {#if games.length}<h3>Or take a battle as it stands</h3>{/if}
        <div class="games">
          {#each games as each (each.id)}
            <button onclick={() => errand.attempt(() => take(each.id))}>
              <span><b>{each.name}</b> · {progress(each)}</span>
              <span class="note">{fleetName(each, "a")} v {fleetName(each, "b")}</span>
            </button>
          {/each}
        </div>
      </div>
    {/if}
  {/snippet}
</Asking>

<style>
  ul {
    display: grid;
    gap: 3px;
  }
  ul li {
    display: grid;
    border: 1px solid var(--line);
    border-radius: 6px;
  }
  ul .chosen {
    border-color: var(--accent);
    background: var(--raised);
  }
  ul button,
  .step {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: left;
  }
  ul b {
    color: var(--accent);
  }
  li div {
    padding: 0 12px 8px;
  }
  .position,
  .sources {
    display: grid;
    gap: 10px;
  }
  .position {
    grid-template-rows: auto minmax(0, 1fr);
  }
  .position p {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .position button {
    margin-left: auto;
  }
  .sources {
    grid-template-rows: minmax(240px, 1fr);
    overflow-y: auto;
  }
  .drop {
    display: grid;
    gap: 10px;
    padding: 20px;
    border: 1px dashed var(--muted);
    border-radius: 8px;
    background: radial-gradient(ellipse, #14213599, transparent 75%);
    place-content: center;
    text-align: center;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: 8px;
  }
  .games button {
    flex-direction: column;
    align-items: start;
    gap: 0;
    padding: 8px 12px;
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
