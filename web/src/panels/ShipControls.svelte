<!-- All that the ship in hand can do in this phase, and why it cannot do the rest. -->
<script lang="ts">
  import type { ShipCard, ShipControls, ShotPreview } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { nameOf } from "../game/words";
  import BanNote from "./BanNote.svelte";
  import ShotCard from "./ShotCard.svelte";
  import SpecialOrders from "./SpecialOrders.svelte";
  import Torpedoes from "./Torpedoes.svelte";
  import Warning from "./Warning.svelte";

  interface Props {
    helm: Helm;
    ship: ShipCard;
    controls: ShipControls;
    /** On another ship's card, only the shot at that ship is shown. */
    only?: string;
  }
  let { helm, ship, controls, only }: Props = $props();

  const shown = ({ target }: ShotPreview) => !only || target === only;
</script>

<div class="stack" inert={!helm.live}>
  {#if !only}
    {#if controls.ban}<BanNote ban={controls.ban} />{/if}
    <Warning text={controls.warning} />
    {#if controls.deploy}<p>Drag the ghost, or tap your zone, to place this ship.</p>{/if}
    {#if controls.move_note}
      <p>{controls.move_note} <span class="muted">Drag the ghost, or tap the table, to plot the move.</span></p>
    {/if}
    {#if controls.orders.length}
      <SpecialOrders
        orders={controls.orders}
        ongive={({ order }) => helm.battle.play({ do: "order", ship: ship.id, order })}
      />
    {/if}
    {#if controls.launch}<Torpedoes {helm} {ship} option={controls.launch} />{/if}
  {:else if controls.shots.some(shown)}
    <h4>Under the guns of {ship.name}</h4>
  {/if}
  {#each helm.shots.filter(shown) as shot (shot.target)}<ShotCard {helm} {shot} />{/each}
  {#if controls.launch_ban && !only}<BanNote subject="Torpedoes" ban={controls.launch_ban} />{/if}
  {#each controls.shots.filter(shown) as { target, ban } (target)}
    {#if ban}<BanNote subject={nameOf(helm.table.board, target)} {ban} />{/if}
  {/each}
</div>

<style>
  [inert] {
    opacity: 0.5;
    transition: opacity 0.2s 0.15s;
  }
  p {
    font-size: 13px;
  }
</style>
