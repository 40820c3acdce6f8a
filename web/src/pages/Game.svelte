<!-- Loads a game, then shows it as a battle or as a replay. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Battle } from "../game/battle.svelte";
  import BattleScreen from "./BattleScreen.svelte";
  import FortifyScreen from "./FortifyScreen.svelte";
  import ReplayScreen from "./ReplayScreen.svelte";
  import Sitting from "./Sitting.svelte";

  let { id, replay }: { id: string; replay: boolean } = $props();

  const battle = untrack(() => new Battle(id, replay));
</script>

<Sitting {battle}>
  {#if replay}
    <ReplayScreen {battle} />
  {:else if battle.table?.controls.shop}
    <FortifyScreen {battle} />
  {:else}
    <BattleScreen {battle} />
  {/if}
</Sitting>
