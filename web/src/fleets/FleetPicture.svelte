<!-- @component A few ships side by side, dearest first, as the picture of a fleet. -->
<script lang="ts">
  import type { ClassData } from "../api/types";
  import Portrait from "../lobby/Portrait.svelte";

  const { names, classes }: { names: string[]; classes: ClassData[] } = $props();

  const shown = $derived(
    classes
      .filter(({ name, speed, type, faction }) => names.includes(name) && speed && type !== "defence" && faction !== "Merchant")
      .sort((one, other) => other.points - one.points)
      .filter((_, place, all) => [0, Math.floor(all.length / 2), all.length - 1].includes(place)),
  );
</script>

<span class="picture">
  {#each shown as data (data.name)}<span><Portrait {data} side="a" /></span>{/each}
</span>

<style>
  .picture {
    display: grid;
    width: 100%;
    height: 84px;
    grid-template: 1fr 1fr / 1.9fr 1fr;
    align-items: center;
    padding: 0 10px;
    border-radius: 6px;
    background: radial-gradient(ellipse at 35% 50%, #1b2b44, var(--bg) 75%);
    overflow: hidden;
  }
  .picture > :first-child {
    grid-row: span 2;
  }
  .picture > * {
    display: grid;
    height: 0;
    align-content: center;
  }
</style>
