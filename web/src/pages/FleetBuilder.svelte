<script lang="ts">
  import { api } from "../api/client";
  import Builder from "../fleets/Builder.svelte";
  import Frame from "../fleets/Frame.svelte";
  import { findSaved, loadLibrary } from "../fleets/library";
  import { Workbench } from "../fleets/workbench.svelte";

  const { id }: { id: string } = $props();

  const loading = Promise.all([api.catalogue(), loadLibrary()]).then(
    ([{ classes }, { lists, saved }]) => new Workbench(findSaved(saved, id), lists, classes),
  );
</script>

<Frame title="Fleet builder" {loading}>
  {#snippet page(bench)}<Builder {bench} />{/snippet}
</Frame>
