<script lang="ts">
  import type { ShotPreview } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { cm, nameOf, percent } from "../game/words";
  import ActionButton from "./ActionButton.svelte";
  import ShotOdds from "./ShotOdds.svelte";
  import SplitFire from "./SplitFire.svelte";

  /** A `brief` card opens only when its target is chosen. */
  let { helm, shot, brief }: { helm: Helm; shot: ShotPreview; brief: boolean } = $props();

  const aim = $derived(helm.previewer.aim);
  const split = $derived(aim?.aim === "fire" && aim.target === shot.target ? aim : null);
  const name = $derived(nameOf(helm.table.board, shot.target));
  const isShip = $derived(shot.target in helm.table.board.ships);
  const current = $derived(helm.target === shot.target && (!aim || aim.aim === "fire"));
  const divisible = $derived(shot.volleys.reduce((sum, volley) => sum + volley.strength, 0) > 1);
</script>

<article
  class={["stack", { current }]}
  aria-label="Shot at {name}"
  {@attach (card) => void (current && card.scrollIntoView({ block: "nearest" }))}
>
  <button class="quiet head" aria-pressed={current} onclick={() => helm.setTarget(shot.target)}>
    <span>
      <b>{name}</b>
      <small>{cm(shot.range)}{isShip ? ` · expect ${shot.expected.toFixed(1)} damage` : ""}</small>
    </span>
    <span class="chance"><b>{percent(shot.chance)}</b><small>to {isShip ? "damage" : "destroy"}</small></span>
  </button>
  {#if current || !brief}
    {#if split}<SplitFire {helm} {shot} aim={split} />{:else}<ShotOdds {shot} />{/if}
    <div class="row">
      <button class={["fire", { primary: current && !split }]} onclick={() => helm.battle.play(shot.command!)}>
        Fire all
      </button>
      {#if divisible}
        <button aria-expanded={!!split} onclick={() => (split ? helm.setTarget(shot.target) : helm.splitFire(shot))}>
          {split ? "Don’t split" : "Split"}
        </button>
      {/if}
    </div>
    {#if current}
      {#each shot.variants as action, i (i)}<ActionButton {helm} {action} />{/each}
    {/if}
  {/if}
</article>

<style>
  article {
    gap: 4px;
    padding: 4px 9px 8px;
    border: 1px solid var(--line);
    border-radius: 6px;
  }
  .current {
    border-color: var(--accent);
    box-shadow: inset 3px 0 var(--accent);
  }
  .head {
    justify-content: space-between;
    padding: 0;
    border: 0;
    line-height: 1.2;
    text-align: left;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 12px;
  }
  .chance {
    flex: none;
    text-align: right;
  }
  .chance b {
    color: var(--accent);
    font-size: 18px;
  }
  .fire {
    flex: 1;
  }
</style>
