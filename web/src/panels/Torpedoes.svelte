<script lang="ts">
  import type { Schemas, ShipCard } from "../api/types";
  import { ahead, bearing, swing } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import { nameOf } from "../game/words";
  import Stepper from "./Stepper.svelte";

  let { helm, ship, option }: { helm: Helm; ship: ShipCard; option: Schemas["LaunchOption"] } = $props();

  const aim = $derived(helm.previewer.aim?.aim === "launch" ? helm.previewer.aim : null);

  /** The second salvo starts beside the first, towards the middle of the arc. */
  function toggleSplit() {
    if (!aim || aim.split_to) return helm.splitSalvo({ split_to: null });
    const first = bearing(ship.at, helm.previewer.preview?.lanes[0]?.end ?? aim.to);
    const inwards = Math.sign(swing(first, ship.heading + option.centre)) || 1;
    helm.splitSalvo({ split_to: ahead(ship.at, first + inwards * 20, option.speed) });
  }
</script>

<section class="stack" aria-label="Torpedoes">
  {#if aim}
    <h4>Torpedoes</h4>
    <p class="muted">Drag the end of the lane, or tap the table, to aim.</p>
    {#each helm.previewer.preview?.lanes ?? [] as lane, i (i)}
      <p>
        <b>Strength {option.rating ? "about " : ""}{lane.strength}</b> meets
        {lane.contacts.map((id) => nameOf(helm.table.board, id)).join(", ") || "no ship on its first run"}.
      </p>
    {/each}
    {#if aim.split_to}
      <div class="row">
        Second salvo
        <Stepper
          label="strength in the second salvo"
          value={aim.split_strength}
          least={1}
          most={option.strength - 1}
          onchange={(split_strength) => helm.splitSalvo({ split_strength })}
        />
      </div>
    {/if}
    <div class="row">
      {#if option.may_split}<button onclick={toggleSplit}>{aim.split_to ? "One salvo" : "Split salvo"}</button>{/if}
      {#if helm.shots.length}<button onclick={() => helm.select(ship.id)}>Back to the guns</button>{/if}
    </div>
  {:else}
    <button onclick={() => helm.aimTorpedoes()}>Aim torpedoes · strength {option.rating || option.strength}</button>
  {/if}
</section>

<style>
  p {
    font-size: 13px;
  }
</style>
