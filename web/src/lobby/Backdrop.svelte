<!-- @component The title picture: two fleets trading fire above a planet. -->
<script lang="ts">
  import BlastMarker from "../art/BlastMarker.svelte";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import Silhouette from "../art/Silhouette.svelte";
  import Starfield from "../art/Starfield.svelte";

  const IMPERIAL = { faction: "Imperial", side: "a" } as const;
  const CHAOS = { faction: "Chaos", side: "b" } as const;
  const SHIPS = [
    { ...IMPERIAL, shipClass: "Retribution", type: "battleship", radius: 15, at: "108 65", heading: 52 },
    { ...IMPERIAL, shipClass: "Lunar", type: "cruiser", radius: 9, at: "92 44", heading: 78 },
    { ...IMPERIAL, shipClass: "Sword", type: "escort", radius: 7, at: "112 84", heading: 52 },
    { ...IMPERIAL, shipClass: "Sword", type: "escort", radius: 7, at: "124 79", heading: 52 },
    { ...CHAOS, shipClass: "Murder", type: "cruiser", radius: 9.5, at: "107 22", heading: 250 },
    { ...CHAOS, shipClass: "Devastation", type: "cruiser", radius: 9.5, at: "141 29", heading: 238 },
    { ...CHAOS, shipClass: "Iconoclast", type: "escort", radius: 7, at: "126 12", heading: 245 },
  ];
</script>

<svg viewBox="0 5 160 90" preserveAspectRatio="xMaxYMax meet" aria-hidden="true">
  <radialGradient id="planet" gradientUnits="userSpaceOnUse" cx="178" cy="158" r="104">
    <stop offset="0.62" stop-color="#070b12" />
    <stop offset="0.86" stop-color="#101f33" />
    <stop offset="0.94" stop-color="#244565" />
    <stop offset="0.958" stop-color="#6f9fc0" />
    <stop offset="0.962" stop-color="#c9e2f0" />
    <stop offset="0.966" stop-color="#4d86b8" stop-opacity="0.35" />
    <stop offset="1" stop-color="#4d86b8" stop-opacity="0" />
  </radialGradient>
  <g transform="translate(-80 -40)"><Starfield width={240} height={140} /></g>
  <circle cx="178" cy="158" r="104" fill="url(#planet)" />
  <g class="plot" transform="translate(108 65) rotate(52)">
    <circle r="26" />
    <circle r="45" stroke-dasharray="0.4 1.2" />
    <path d="M-45-45-18.4-18.4M45 45 18.4 18.4M45-45 18.4-18.4M-45 45-18.4 18.4" />
  </g>
  <path class="fire" d="M91.5 41.5 103.5 27.5M95 40.5 105 28.5" />
  <g transform="translate(105 28)"><BlastMarker id="title" radius={3} /></g>
  <g transform="translate(131 45) rotate(52)"><OrdnanceMarker kind="torpedoes" side="a" strength={9} radius={2.4} /></g>
  {#each SHIPS as { at, heading, ...ship } (at)}
    <g transform="translate({at}) rotate({heading})"><Silhouette {...ship} /></g>
  {/each}
</svg>

<style>
  svg {
    position: fixed;
    z-index: -1;
    width: 100%;
    height: 100%;
    inset: 0;
  }
  .plot {
    fill: none;
    stroke: var(--accent);
    stroke-opacity: 0.2;
    stroke-width: 0.12;
  }
  .fire {
    stroke: #ffe2a0;
    stroke-opacity: 0.75;
    stroke-width: 0.14;
  }

  @media (max-aspect-ratio: 1) {
    svg {
      position: absolute;
      left: -40%;
      width: 140%;
      height: 78vw;
      mask-image: linear-gradient(#000 80%, transparent);
    }
  }
</style>
