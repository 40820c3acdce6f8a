<!-- Fires part of one kind of weapon, keeping the rest for another target. -->
<script lang="ts">
  import type { Schemas, ShotPreview } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { bearingStrength } from "../game/suggestions";
  import { percent, sentence } from "../game/words";
  import BanNote from "./BanNote.svelte";
  import ShotOdds from "./ShotOdds.svelte";
  import Stepper from "./Stepper.svelte";

  let { helm, shot, aim }: { helm: Helm; shot: ShotPreview; aim: Schemas["FireAim"] } = $props();

  const { previewer } = $derived(helm);
  const kinds = $derived(shot.volleys.map(({ weapon }) => weapon).filter((kind, i, all) => all.indexOf(kind) === i));
  const most = $derived(bearingStrength(shot, aim.weapon));
  const part = $derived(previewer.preview?.shots[0]);
  const ban = $derived(previewer.preview?.ban);
</script>

<div class="stack" role="group" aria-label="Split fire">
  <div class="row">
    <select aria-label="Weapon" bind:value={() => aim.weapon, (weapon) => helm.splitFire(shot, weapon)}>
      {#each kinds as kind (kind)}<option value={kind}>{sentence(kind)}</option>{/each}
    </select>
    <Stepper
      label="strength"
      value={aim.strength ?? most}
      least={1}
      {most}
      onchange={(strength) => previewer.point({ ...aim, strength })}
    />
  </div>
  {#if ban}<BanNote {ban} />{:else if part}<ShotOdds shot={part} />{/if}
  <button class="primary" disabled={!!ban} onclick={() => previewer.confirm()}>
    Fire {aim.strength} of {most}{part ? ` · ${percent(part.chance)}` : ""}
  </button>
</div>
