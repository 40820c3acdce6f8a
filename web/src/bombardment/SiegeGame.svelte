<script lang="ts">
  import { untrack } from "svelte";
  import Sitting from "../pages/Sitting.svelte";
  import { Siege } from "./siege.svelte";
  import SiegeScreen from "./SiegeScreen.svelte";

  let { id, replay }: { id: string; replay: boolean } = $props();

  const siege = untrack(() => new Siege(id, replay));
</script>

<Sitting battle={siege}><SiegeScreen {siege} {replay} /></Sitting>
