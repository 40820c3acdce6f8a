<!-- Buying and placing planetary defences, before the fleets deploy. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Point, Side } from "../api/types";
  import Budget from "../fortify/Budget.svelte";
  import CoverLayer from "../fortify/CoverLayer.svelte";
  import Dossier from "../fortify/Dossier.svelte";
  import Ledger from "../fortify/Ledger.svelte";
  import Stall from "../fortify/Stall.svelte";
  import type { Battle } from "../game/battle.svelte";
  import { Builder } from "../game/builder.svelte";
  import { distance, nearest } from "../game/geometry";
  import { ARROWS, cameraKey, shortcut } from "../game/keys";
  import BanNote from "../panels/BanNote.svelte";
  import Icon from "../panels/Icon.svelte";
  import Menu from "../panels/Menu.svelte";
  import Notices from "../panels/Notices.svelte";
  import Screen from "../panels/Screen.svelte";
  import TopBar from "../panels/TopBar.svelte";
  import Warning from "../panels/Warning.svelte";
  import { Camera } from "../plot/camera.svelte";
  import Plot from "../plot/Plot.svelte";

  /** Half a fingertip, in pixels. */
  const REACH = 22;

  let { battle }: { battle: Battle } = $props();

  const builder = untrack(() => new Builder(battle));
  const { playback } = builder.battle;
  const table = $derived(battle.table!);
  const board = $derived(playback.board);
  const side = $derived(table.seat as Side);
  const { shop, ware, work, inHand } = $derived(builder);
  const preview = $derived(builder.previewer.preview);
  const below = $derived(board.surfaces.at(0));
  const affordable = $derived(shop.wares.some(({ ban }) => !ban));

  const camera = new Camera(
    () => playback.board,
    (): Point[] => (builder.low && below ? [[below.left, -6], [below.left + below.width, below.height]] : shop.view),
  );

  $effect(() => {
    const next = table.controls.shop;
    untrack(() => {
      playback.skip();
      if (next) builder.begin(next);
    });
  });

  $effect(() => {
    void builder.low;
    untrack(() => camera.reframe("fleets"));
  });

  function ontap(at: Point) {
    if (battle.busy) return;
    if (inHand) return void builder.place(at);
    const placed = shop.works.filter((each) => each.placed);
    const picked = nearest(placed, (each) => distance(each.at, at), Math.max(3, REACH * camera.unit));
    if (picked) builder.lift(picked);
  }

  function hover(event: PointerEvent) {
    const overTable = event.target instanceof Element && event.target.closest("[role='application']");
    if (overTable && !event.buttons && !battle.busy) builder.aim({ to: camera.under(event) });
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcut(event);
    const step = event.shiftKey ? 0.5 : 3;
    if (cameraKey(camera, key, event.shiftKey)) camera.focus();
    else if (battle.busy) return;
    else if (key in ARROWS && inHand) builder.nudge(ARROWS[key][0] * step, ARROWS[key][1] * step);
    else if (key === "q" || key === "e") builder.turn((key === "e" ? 1 : -1) * (event.shiftKey ? 1 : 15));
    else if (key === "enter" && inHand) builder.place();
    else if ((key === "delete" || key === "backspace") && work?.ware) builder.sell(work);
    else if (key === "escape") builder.drop();
    else if (key === "u") undo();
    else return;
    event.preventDefault();
  }

  function undo() {
    builder.drop();
    battle.undo();
  }

  function finish() {
    builder.drop();
    battle.play({ do: "finish-defences" });
  }

  // Enter should place what has just been picked, and not press its button again.
  $effect(() => {
    if (inHand) camera.focus();
  });
</script>

<svelte:window {onkeydown} onpointermove={hover} />

<div class="fortify">
  <Screen busy={battle.busy || builder.previewer.pending}>
    {#snippet top()}
      <TopBar {board}>
        <button aria-disabled={!!table.undo_ban} title={table.undo_ban?.reason} onclick={undo}>
          <Icon name="undo" /> Undo
        </button>
        <Menu id={battle.id} />
      </TopBar>
    {/snippet}

    {#snippet log()}
      <Budget {shop} cost={work || !ware ? 0 : ware.points} />
      <Stall {builder} {side} low={!!below} />
    {/snippet}

    {#snippet plot()}
      <Plot {playback} {camera} {ontap}><CoverLayer {builder} {board} {side} unit={camera.unit} /></Plot>
      <p class="key"><i class="open"></i>Open ground <i class="guns"></i>Guns <i class="ordnance"></i>Ordnance, in one move</p>
      <Notices {battle} />
    {/snippet}

    {#snippet prompt()}
      <section aria-label="Prompt">
        <div class="words">
          <p role="status">{preview?.summary ?? table.controls.prompt}</p>
          {#if preview?.ban}
            <BanNote ban={preview.ban} />
          {:else if preview}
            {#each preview.warnings as text (text)}<Warning {text} />{:else}
              <span class="muted">Click the table to place it, or use the arrow keys and Enter.</span>
            {/each}
          {:else if affordable}
            <span class="muted">Points that you do not spend are lost.</span>
          {/if}
        </div>
        <div class="row">
          {#if below}
            <button onclick={() => (builder.drop(), (builder.low = !builder.low))}>
              {builder.low ? "See high orbit" : "See the ground"}
            </button>
          {/if}
          <button
            disabled={!affordable && !shop.finish_ban}
            title="Spends what is left. You can still change it all."
            onclick={() => (builder.drop(), battle.delegate("defences"))}
          >
            Do it for me
          </button>
          {#if preview}<button onclick={() => builder.place()}>Place here <kbd>Enter</kbd></button>{/if}
          <button class={["finish", { primary: !affordable }]} aria-disabled={!!shop.finish_ban} onclick={finish}>
            Finish the defences
          </button>
        </div>
      </section>
    {/snippet}

    {#snippet card()}
      <div class="side"><Dossier {builder} {side} /><Ledger {builder} /></div>
    {/snippet}
  </Screen>
</div>

<style>
  .fortify :global(main.screen) {
    grid-template:
      "top top top" auto
      "log plot card" minmax(0, 1fr)
      "log prompt card" auto
      / 324px minmax(0, 1fr) 284px;
  }
  /* The ground matters here, and not what it does to a ship. */
  .fortify :global([data-shape="objective"]) {
    --fill: 0.13;
  }
  .fortify :global([data-shape="link"]) {
    --dash: none;
    --edge: 0.9;
  }
  .side {
    display: flex;
    height: 100%;
    flex-direction: column;
    overflow-y: auto;
    contain: size;
  }
  section {
    display: grid;
    gap: 6px;
    padding: 8px 12px;
  }
  .words {
    height: 56px;
    overflow-y: auto;
    font-size: 14px;
  }
  .words p {
    font-size: 16px;
    font-weight: 600;
  }
  .finish {
    margin-left: auto;
  }
  .key {
    position: absolute;
    bottom: 6px;
    right: 8px;
    padding: 2px 10px 2px 0;
    border-radius: 5px;
    background: #0f1621ee;
    color: var(--muted);
    font-size: 12px;
    pointer-events: none;
  }
  i {
    display: inline-block;
    width: 16px;
    margin: 0 5px 3px 10px;
    border-top: 2px solid var(--accent);
  }
  .open {
    border-color: var(--good);
  }
  .ordnance {
    border-top: 2px dotted #7fd6d0;
  }
  @media (max-width: 1150px) {
    .fortify :global(main.screen) {
      grid-template:
        "top top" auto
        "plot plot" minmax(0, 1fr)
        "prompt prompt" auto
        "log card" 38%
        / minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
