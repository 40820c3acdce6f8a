<!-- @component An altitude: three rungs, lit up to the level. It is 10 pixels wide and 14 high, about the origin. -->
<script lang="ts" module>
  export const TINTS = ["#b9ad86", "#ffb066", "#8fe0c2", "#d3c2ff"];
</script>

<script lang="ts">
  let { level }: { level: number } = $props();
</script>

<rect x="-6.5" y="-8.5" width="13" height="17" rx="3" fill="#04070cdd" />
{#each [1, 2, 3] as rung (rung)}
  <rect x="-4.5" y={8 - rung * 4.75} width="9" height="3" rx="1" fill={rung <= level ? TINTS[level] : "#ffffff22"} />
{/each}
{#if !level}<path d="M-6,7.5h12" stroke={TINTS[0]} stroke-width="1.5" />{/if}
