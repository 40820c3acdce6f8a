<script lang="ts">
  import SiegeGame from "./bombardment/SiegeGame.svelte";
  import Join from "./online/Join.svelte";
  import Online from "./online/Online.svelte";
  import CampaignScreen from "./pages/CampaignScreen.svelte";
  import CampaignSheets from "./pages/CampaignSheets.svelte";
  import FleetBuilder from "./pages/FleetBuilder.svelte";
  import Fleets from "./pages/Fleets.svelte";
  import Game from "./pages/Game.svelte";
  import NewCampaign from "./pages/NewCampaign.svelte";
  import NewGame from "./pages/NewGame.svelte";
  import PrintCards from "./pages/PrintCards.svelte";
  import PrintSheets from "./pages/PrintSheets.svelte";
  import Start from "./pages/Start.svelte";
  import { route } from "./router.svelte";

  const current = $derived(route());
</script>

{#key current}
  {#if "ruleset" in current && current.ruleset === "bombardment"}
    <SiegeGame id={current.id} replay={current.page === "replay"} />
  {:else if "id" in current}
    <Game id={current.id} replay={current.page === "replay"} />
  {:else if current.page === "join"}
    <Join game={current.game} secret={current.secret} />
  {:else if current.page === "cards"}
    <PrintCards game={current.game} />
  {:else if current.page === "new"}
    <NewGame fleet={current.fleet} />
  {:else if current.page === "fleets"}
    <Fleets />
  {:else if current.page === "builder"}
    <FleetBuilder id={current.fleet} />
  {:else if current.page === "sheets"}
    <PrintSheets id={current.fleet} />
  {:else if current.page === "campaign"}
    <CampaignScreen id={current.campaign} />
  {:else if current.page === "campaign-sheets"}
    <CampaignSheets id={current.campaign} of={current.of} />
  {:else if current.page === "new-campaign"}
    <NewCampaign />
  {:else if current.page === "lab"}
    {#await import("./lab/Lab.svelte") then { default: Lab }}
      <Lab place={current.place} game={current.game} />
    {:catch}
      <p role="alert">The lab could not be loaded. Check that the server is running, and reload the page.</p>
    {/await}
  {:else}
    <Start />
  {/if}
{/key}
<Online />
