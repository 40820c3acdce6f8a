<!-- @component A planet or moon centred on 0,0, lit from the table heading `sun`. -->
<script lang="ts" module>
  export type Climate = Record<"ground" | "marks" | "air", string>;
</script>

<script lang="ts">
  import { circle, scatter } from "../paths";

  const { radius, moon, sun, seed, climate }: { radius: number; moon: boolean; sun: number; seed: string; climate?: Climate } = $props();
  const id = $props.id();

  const CLIMATES = [
    { ground: "#2f6486", marks: "#5f8a62", air: "#7fc0f0" },
    { ground: "#96683f", marks: "#c9a06a", air: "#f0c48a" },
    { ground: "#3f7472", marks: "#86b0a0", air: "#9fe6d6" },
  ];
  const ROCK = { ground: "#8a8d96", marks: "#62656f", air: "#0000" };

  const face = $derived.by(() => {
    const next = scatter(seed);
    const colours = climate ?? (moon ? ROCK : CLIMATES[Math.floor(next() * CLIMATES.length)]);
    const spread = (reach: number) => (next() * 2 - 1) * reach;
    const craters = Array.from({ length: 12 }, () => circle(spread(85), spread(85), Math.round(5 + next() * 14)));
    const band = (y: number, depth: number) =>
      `M-110 ${y}q55 ${14 + spread(9)} 110 ${12 + spread(5)}t110 -12v${depth}q-55 ${14 + spread(9)} -110 12t-110 -12Z`;
    const bands = (number: number, depth: number) =>
      Array.from({ length: number }, (_, n) => band(-105 + (200 * (n + next() * 0.6)) / number, 2 + next() * depth));
    return { ...colours, land: (moon ? craters : bands(6, 22)).join(""), cloud: moon ? "" : bands(9, 5).join("") };
  });
</script>

<g transform="scale({radius / 100})" stroke="none">
  <clipPath id="{id}-disc"><circle r="100" /></clipPath>
  <radialGradient id="{id}-air">
    <stop offset="0.86" stop-color={face.air} stop-opacity="0.45" />
    <stop offset="1" stop-color={face.air} stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-night" cx="0.5" cy="0.16" r="0.86">
    <stop stop-color="#fff" stop-opacity="0.2" />
    <stop offset="0.35" stop-color="#02040a" stop-opacity="0.08" />
    <stop offset="0.72" stop-color="#02040a" stop-opacity="0.7" />
    <stop offset="1" stop-color="#02040a" stop-opacity="0.93" />
  </radialGradient>
  <circle r="112" fill="url(#{id}-air)" />
  <circle r="100" fill={face.ground} />
  <g clip-path="url(#{id}-disc)" transform="rotate(-18)">
    <path d={face.land} fill={face.marks} opacity="0.6" />
    <path d={face.cloud} fill="#fff" opacity="0.16" />
  </g>
  <circle r="100.3" fill="url(#{id}-night)" transform="rotate({sun})" />
</g>
