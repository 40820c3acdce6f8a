<!-- @component A campaign's register, or both forces of a battle, to print for a game on a real table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { campaigns } from "../campaign/requests";
  import Frame from "../fleets/Frame.svelte";
  import Sheets from "../fleets/Sheets.svelte";
  import { links } from "../router.svelte";

  const { id, of }: { id: string; of: string } = $props();

  const loading = untrack(() => campaigns.sheets(id, of)).then((fleets) =>
    fleets.length ? fleets : Promise.reject(new Error("The campaign has no such register, or that battle is past.")),
  );
</script>

<Frame title="Fleet register" {loading}>
  {#snippet page(fleets)}<Sheets {fleets} back={links.campaign(id)} to="the campaign" />{/snippet}
</Frame>
