<script lang="ts">
  import Join from "./online/Join.svelte";
  import Online from "./online/Online.svelte";
  import Game from "./pages/Game.svelte";
  import Lazy from "./pages/Lazy.svelte";
  import NewGame from "./pages/NewGame.svelte";
  import PrintCards from "./pages/PrintCards.svelte";
  import Start from "./pages/Start.svelte";
  import { route } from "./router.svelte";

  const current = $derived(route());
</script>

{#key current}
  {#if "ruleset" in current && current.ruleset === "bombardment"}
    <Lazy page={import("./bombardment/SiegeGame.svelte")} props={{ id: current.id, replay: current.page === "replay" }} />
  {:else if "id" in current}
    <Game id={current.id} replay={current.page === "replay"} />
  {:else if current.page === "join"}
    <Join game={current.game} secret={current.secret} />
  {:else if current.page === "cards"}
    <PrintCards game={current.game} />
  {:else if current.page === "new"}
    <NewGame fleet={current.fleet} />
  {:else if current.page === "fleets"}
    <Lazy page={import("./pages/Fleets.svelte")} props={{}} />
  {:else if current.page === "builder"}
    <Lazy page={import("./pages/FleetBuilder.svelte")} props={{ id: current.fleet }} />
  {:else if current.page === "sheets"}
    <Lazy page={import("./pages/PrintSheets.svelte")} props={{ id: current.fleet }} />
  {:else if current.page === "campaign"}
    <Lazy page={import("./pages/CampaignScreen.svelte")} props={{ id: current.campaign }} />
  {:else if current.page === "campaign-sheets"}
    <Lazy page={import("./pages/CampaignSheets.svelte")} props={{ id: current.campaign, of: current.of }} />
  {:else if current.page === "new-campaign"}
    <Lazy page={import("./pages/NewCampaign.svelte")} props={{}} />
  {:else if current.page === "lab"}
    <Lazy page={import("./lab/Lab.svelte")} props={{ place: current.place, game: current.game }} />
  {:else}
    <Start />
  {/if}
{/key}
<Online />
