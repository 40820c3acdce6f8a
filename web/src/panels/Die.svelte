<!-- A die that counts is solid, and one that fails is hollow. -->
<script lang="ts" module>
  const SPOTS = ["", "4", "26", "246", "0268", "02468", "023568"];
  const FACES = SPOTS.map((spots) =>
    [...spots].map((spot) => `M${5 + (+spot % 3) * 4},${5 + Math.floor(+spot / 3) * 4}h0`).join(""),
  );
</script>

<script lang="ts">
  let { value, success, sides = 6 }: { value: number; success?: boolean; sides?: number } = $props();

  const verdict = $derived(success === undefined ? "" : success ? ", success" : ", failure");
</script>

<svg viewBox="0 0 18 18" role="img" aria-label="{value}{verdict}" class={{ success, failure: success === false }}>
  <rect x="0.5" y="0.5" width="17" height="17" rx="3.5" />
  {#if sides === 6 && FACES[value]}<path d={FACES[value]} />{:else}<text x="9" y="13">{value}</text>{/if}
</svg>

<style>
  svg {
    --face: #b9c4d3;
    flex: none;
    width: 18px;
    height: 18px;
    color: var(--bg);
  }
  .success {
    --face: var(--accent);
  }
  .failure {
    --face: none;
    color: #8190a5;
  }
  rect {
    fill: var(--face);
    stroke: currentColor;
  }
  path {
    stroke: currentColor;
    stroke-width: 3.2;
    stroke-linecap: round;
  }
  text {
    fill: currentColor;
    font-size: 11px;
    text-anchor: middle;
  }
</style>
