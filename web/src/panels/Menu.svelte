<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { api } from "../api/client";
  import { firstCommitment } from "../dice/commitment";
  import DicePanel from "../dice/DicePanel.svelte";
  import { campaignOf } from "../campaign/links";
  import { settings, SPEEDS } from "../game/settings.svelte";
  import { sentence } from "../game/words";
  import Company from "../online/Company.svelte";
  import { online } from "../online/online.svelte";
  import Players from "../online/Players.svelte";
  import { links } from "../router.svelte";
  import Icon from "./Icon.svelte";

  let { id, positions = true, children }: { id: string; positions?: boolean; children?: Snippet } = $props();

  let menu: HTMLElement;
  let dice = $state(false);
  let players = $state(false);

  /** A game from the lab has the experiment's id in its own. */
  const experiment = $derived(/^lab(\w+)g\d+$/.exec(id)?.[1]);

  // A failure is reported by the screen's own request, and the panel asks again.
  onMount(() => void firstCommitment(id).catch(() => {}));
</script>

{#if campaignOf(id)}<a class="button" href={links.campaign(campaignOf(id))} title="Back to the campaign">Campaign</a>{/if}
{#if experiment}<a class="button" href={links.lab(experiment)} title="Back to the experiment">Lab</a>{/if}
<Company {id} />
<button popovertarget="menu"><Icon name="menu" /> Menu</button>
<div id="menu" popover="auto" bind:this={menu}>
  <div class="stack" role="presentation" onclick={() => menu.hidePopover()}>
    {@render children?.()}
    <button class="quiet" onclick={() => (players = true)}>Players and invitations</button>
    <button class="quiet" onclick={() => (dice = true)}>The dice</button>
    <a class="button quiet" href={api.fileUrl(id, "save")} download>Export game</a>
    {#if positions}<a class="button quiet" href={api.fileUrl(id, "position")} download>Export position</a>{/if}
    {#if positions && online.lobby?.host}<a class="button quiet" href={links.lab("odds", id)}>Odds in the lab</a>{/if}
    <a class="button quiet" href={links.start}>All battles</a>
  </div>
  <label class="row">
    Animation
    <select bind:value={settings.speed}>
      {#each Object.keys(SPEEDS) as speed (speed)}<option value={speed}>{sentence(speed)}</option>{/each}
    </select>
  </label>
</div>
{#if players}<Players {id} onclose={() => (players = false)} />{/if}
{#if dice}<DicePanel {id} onclose={() => (dice = false)} />{/if}

<style>
  [popover] {
    inset: calc(var(--target) + 14px) 8px auto auto;
    width: 230px;
    padding: 6px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 10px 40px #000;
  }
  .stack {
    gap: 0;
  }
  .stack > :global(*) {
    justify-content: start;
  }
  label {
    justify-content: space-between;
    margin-top: 6px;
    padding: 8px 4px 2px 13px;
    border-top: 1px solid var(--line);
  }
</style>
