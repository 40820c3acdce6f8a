<!-- @component A card's art: its emblem on a chart of stars and orbits that differs with the `seed`. -->
<script lang="ts" module>
  const PATHS = {
    helm: "M0-13 4-4 13 0 4 4 0 13-4 4-13 0-4-4zM0-13V13M-13 0H13M-8-8l3 3M8-8 5-5M8 8 5 5M-8 8l3-3",
    guns: "M0-9a9 9 0 1 0 0 18A9 9 0 0 0 0-9M0-14v9M0 14V5M-14 0h9M14 0H5M0-1V1",
    shield: "M0-13 10-9V0C10 6 5 11 0 13-5 11-10 6-10 0V-9zM0-8 6-5.5V0C6 3 3 7 0 8z",
    ordnance: "M0-14C3-11 3.5-8 3.5-5V6L7 11H-7L-3.5 6V-5C-3.5-8-3-11 0-14M-3.5-5h7M0 5v9M-9-5v9M9-5v9",
    command: "M0-13l2 4 4 .6-3 3 .8 4L0-3.5l-3.8 2 .8-4-3-3 4-.6zM-10 1 0 7 10 1M-10 7 0 13 10 7",
    repair: "M-11 8-1-2A7.5 7.5 0 0 1 8-11L3-6 6-3 11-8A7.5 7.5 0 0 1 2 1L-8 11z",
    sabotage: "M0 14-3 8V-4H3V8zM-8-4H8M-1.5-4v-7h3v7M0-14a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M0-1V8",
  };
</script>

<script lang="ts">
  let { name, seed }: { name: keyof typeof PATHS; seed: string } = $props();

  const chart = $derived.by(() => {
    let state = [...seed].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 7) + 1;
    const between = (low: number, high: number) => low + ((high - low) * (state = (state * 75) % 65_537)) / 65_537;
    const stars = Array.from({ length: 40 }, () => [between(-55, 55), between(-34, 34), between(0.15, 0.55)]);
    return { stars, x: between(32, 50) * Math.sign(between(-1, 1)), y: between(-18, 18), radius: between(6, 15) };
  });
</script>

<div>
  <svg viewBox="-55 -21 110 42" aria-hidden="true">
    {#each chart.stars as [cx, cy, r], i (i)}<circle class="star" {cx} {cy} {r} />{/each}
    {#each [1, 1.6, 2.7, 4.4, 7] as ring (ring)}
      <circle class={{ world: ring === 1 }} cx={chart.x} cy={chart.y} r={chart.radius * ring} />
    {/each}
    <circle class="seal" r="18" />
    <path d={PATHS[name]} />
  </svg>
</div>

<style>
  div {
    position: relative;
    min-height: 12cqw;
    flex: 1;
    overflow: hidden;
    border-radius: 1.5cqw;
    background: var(--wash);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--rule);
    stroke-width: 0.35;
  }
  .star {
    fill: var(--ink);
    stroke: none;
    opacity: 0.6;
  }
  .world {
    fill: var(--rule);
    fill-opacity: 0.45;
  }
  .seal {
    fill: var(--stock);
    stroke: var(--ink);
    stroke-width: 0.5;
  }
  path {
    stroke: var(--ink);
    stroke-width: 1.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
