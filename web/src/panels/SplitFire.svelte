<!-- Fires part of one kind of weapon, keeping the rest for another target. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ShotPreview } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { Previewer } from "../game/previewer.svelte";
  import { percent, sentence } from "../game/words";
  import BanNote from "./BanNote.svelte";
  import ShotOdds from "./ShotOdds.svelte";
  import Stepper from "./Stepper.svelte";

  let { helm, shot }: { helm: Helm; shot: ShotPreview } = $props();

  const previewer = untrack(() => new Previewer(helm.battle));
  const kinds = $derived(shot.volleys.map(({ weapon }) => weapon).filter((kind, i, all) => all.indexOf(kind) === i));
  let weapon = $derived(kinds[0]);
  const most = $derived(shot.volleys.reduce((sum, each) => sum + (each.weapon === weapon ? each.strength : 0), 0));
  let strength = $derived(Math.ceil(most / 2));
  const part = $derived(previewer.preview?.shots[0]);
  const ban = $derived(previewer.preview?.ban ?? part?.ban);

  $effect(() => {
    const aim = { aim: "fire", ship: helm.selected, target: shot.target, weapon, strength } as const;
    untrack(() => previewer.point(aim));
  });
  $effect(() => () => previewer.clear());
</script>

<div class="stack" role="group" aria-label="Split fire">
  <div class="row">
    <select aria-label="Weapon" bind:value={weapon}>
      {#each kinds as kind (kind)}<option value={kind}>{sentence(kind)}</option>{/each}
    </select>
    <Stepper label="strength" value={strength} least={1} {most} onchange={(value) => (strength = value)} />
  </div>
  {#if ban}<BanNote {ban} />{:else if part}<ShotOdds shot={part} />{/if}
  <button disabled={!!ban} onclick={() => previewer.confirm()}>
    Fire {strength} of {most}{part ? ` · ${percent(part.chance)}` : ""}
  </button>
</div>
