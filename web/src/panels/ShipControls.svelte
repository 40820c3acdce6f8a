<!-- All that the ship or marker in hand can do in this phase, and why it cannot do the rest. -->
<script lang="ts">
  import type { ShipControls, ShotPreview } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { count, nameOf } from "../game/words";
  import ActionButton from "./ActionButton.svelte";
  import BanNote from "./BanNote.svelte";
  import ShotCard from "./ShotCard.svelte";
  import SpecialOrders from "./SpecialOrders.svelte";
  import SplitOrders from "./SplitOrders.svelte";
  import ToolCard from "./ToolCard.svelte";
  import Torpedoes from "./Torpedoes.svelte";
  import Warning from "./Warning.svelte";

  interface Props {
    helm: Helm;
    controls: ShipControls;
    /** On another piece's card, only what can be done to that piece is shown. */
    only?: string;
  }
  let { helm, controls, only }: Props = $props();

  /** Longer lists than these are folded. */
  const FULL_SHOTS = 3;
  const FULL_BANS = 4;

  const { ship, selected } = $derived(helm);
  const board = $derived(helm.table.board);
  const shown = ({ target }: ShotPreview) => !only || target === only;
  /** Every ship of an enemy squadron can give the same shot, so only one of them has a card. */
  const cards = $derived.by(() => {
    const shots = helm.shots.filter(shown);
    const gist = ({ target, note, volleys }: ShotPreview) =>
      JSON.stringify([board.ships[target]?.squadron || target, note || target, volleys]);
    const chosen = shots.filter(({ target }) => target === helm.target);
    return shots.filter((shot) => [...chosen, ...shots].find((other) => gist(other) === gist(shot)) === shot);
  });
  const banned = $derived(controls.shots.filter((shot) => shot.ban && shown(shot)));
  const actions = $derived(controls.actions.filter(({ subject }) => !only || subject === only));
</script>

{#snippet buttons()}
  {#each actions.filter(({ ban }) => !ban) as action, i (i)}<ActionButton {helm} {action} />{/each}
{/snippet}

{#snippet bans()}
  {#each banned as { target, ban } (target)}<BanNote subject={nameOf(board, target)} ban={ban!} />{/each}
{/snippet}

<div class="stack" inert={!helm.live}>
  {#if !only}
    {#if controls.ban}<BanNote ban={controls.ban} />{/if}
    <Warning text={controls.warning} />
    {#if controls.deploy && !helm.tool}<p>Drag the ghost, or tap your zone, to place this ship.</p>{/if}
    {#if controls.move_note}
      <p>
        {controls.move_note}
        {#if !helm.tool}<span class="muted">Drag the ghost, or tap the table, to plot the move.</span>{/if}
      </p>
    {/if}
    {#each controls.tools.filter(({ ban }) => !ban) as tool, i (i)}<ToolCard {helm} {tool} />{/each}
    {#if ship && controls.launch}<Torpedoes {helm} {ship} option={controls.launch} />{/if}
  {:else if controls.shots.some(shown)}
    <h4>Under the guns of {nameOf(board, selected)}</h4>
  {/if}
  {#if !helm.shots.length}{@render buttons()}{/if}
  {#if ship && controls.split_orders.length && !only}<SplitOrders {helm} {ship} split={controls.split_orders} />{/if}
  {#if controls.orders.length && !only}
    <SpecialOrders
      orders={controls.orders}
      ongive={({ order }) => helm.battle.play({ do: "order", ship: selected, order })}
    />
  {/if}
  {#each cards as shot, i (shot.target)}<ShotCard {helm} {shot} brief={i >= FULL_SHOTS} />{/each}
  {#if helm.shots.length}{@render buttons()}{/if}
  {#each actions.filter(({ ban }) => ban) as action, i (i)}<ActionButton {helm} {action} />{/each}
  {#if !only}
    {#each controls.tools.filter(({ ban }) => ban) as tool, i (i)}<ToolCard {helm} {tool} />{/each}
    {#if controls.launch_ban}<BanNote subject="Torpedoes" ban={controls.launch_ban} />{/if}
  {/if}
  {#if banned.length > FULL_BANS}
    <details>
      <summary class="muted">{count(banned.length, "target")} that it cannot fire at</summary>
      <div class="stack">{@render bans()}</div>
    </details>
  {:else}
    {@render bans()}
  {/if}
</div>

<style>
  [inert] {
    opacity: 0.5;
    transition: opacity 0.2s 0.15s;
  }
  summary {
    padding-block: calc(var(--target) / 2 - 12px);
    cursor: pointer;
  }
  p,
  summary {
    font-size: 13px;
  }
</style>
