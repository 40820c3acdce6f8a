<!-- @component A saved fleet as record sheets, to print for a game on a real table. -->
<script lang="ts">
  import Frame from "../fleets/Frame.svelte";
  import { findSaved, fleetApi } from "../fleets/library";
  import Sheets from "../fleets/Sheets.svelte";
  import { links } from "../router.svelte";

  const { id }: { id: string } = $props();

  const loading = fleetApi.saved().then((saved) => fleetApi.sheets(findSaved(saved, id).fleet));
</script>

<Frame title="Record sheets" {loading}>
  {#snippet page(fleet)}<Sheets fleets={[fleet]} back={links.fleet(id)} to="the fleet" />{/snippet}
</Frame>
