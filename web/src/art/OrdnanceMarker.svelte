<!--
  @component A salvo, a mine or a wave, centred on 0,0 and pointing towards −y. Greater `strength` draws more of them.
  As with ships, side a is solid and side b is dark with a bright edge.
-->
<script lang="ts">
  import type { Side } from "../api/types";
  import { MINE, mirrored } from "./paths";

  interface Props {
    kind: string;
    side: Side;
    strength: number;
    radius: number;
    /** The squadrons of a mixed wave, which shows one of each kind. */
    craft?: string[];
  }
  const { kind, side, strength, radius, craft = [] }: Props = $props();

  const CRAFT = new Map(
    Object.entries({
      torpedoes: "0,-10 1.7,-6.5 1.7,5 3.2,8.5 0,7.5",
      "boarding-torpedoes": "0,-7 1.2,-7 2.2,-10.5 3.4,-6 2.3,-4 2.3,5 3.6,8.5 0,7.5",
      "short-burn-torpedoes": "0,-10 1.5,-5 1.5,1 3.4,3 3.4,8.5 1.5,7 0,8",
      "guided-torpedoes": "0,-10 1.7,-7 1.7,-5 3.8,-3 1.7,-2.5 1.7,4 3.8,8.5 0,7.5",
      "seeking-torpedoes": "0,-10 2.8,-7.5 1.3,-4.5 1.3,3 3.8,9 0,7",
      "barrage-bombs": "0,-8 2.4,-7 3.3,-3.5 3.3,1 1.4,5 3.3,6 3.3,8.5 0,8",
      "melta-torpedoes": "0,-10 2.6,-9 2.6,-4 1.5,-3 1.5,5 3.2,8.5 0,7.5",
      "vortex-torpedoes": "0,-10.5 3.4,-5.5 1.4,-1.5 1.4,5 3.2,8.5 0,7.5",
      "leech-torpedoes": "0,-5 1.2,-6 1.6,-10.5 3.8,-5 1.6,-1 2.4,3 1,9 0,9",
      darkstars: "0,-10 1.6,-2 5,0 8,-5 7.5,3 2,5 0,9",
      eagles: "0,-9 2,-4 6,-4 10,1 9,6 6,1.5 2,2 1.2,6 3,9 0,7.5",
      "eldar-torpedo-bombers": "0,-9 2,-4 4.5,-4 5.5,-10 6.5,-3.5 10,1 9,6 6,1.5 2,2 1.2,6 3,9 0,7.5",
      raptors: "0,-7 1.6,0 4.5,-1 5,-10 7.5,1 2,5 0,9",
      razorwings: "0,-6 2,-2 6.5,-3 7.5,-9 10,0 7,7 6,3 2,3 0,9",
      slavebringers: "0,-4 1.8,-4 3,-10.5 5.5,-2 3.5,2 6.5,9 0,5.5",
      impalers: "0,-11 2,-3 5,-7 4.5,1 8,0 4.5,5 3,9.5 0,7.5",
      fighters: "0,-10 2,-1 8,6 2,4.5 0,7",
      bombers: "0,-8 2.2,-6 2.4,-3 10,0 10,3.5 2,2.5 1.6,6 4.5,8 0,8",
      "torpedo-bombers": "0,-8 2,-6 2,-2 5,-1.5 5,-7 6.2,-10 7.4,-7 7.4,-1 10,0 10,3.5 2,2.5 1.6,6 4.5,8 0,8",
      "fighta-bommas": "0,-8 2.8,-8 3.2,-3 6,-2.5 6,-6 7.6,-6 7.6,-2 10,-1.5 9,3.5 3,2.5 2,5.5 5.5,6 5,9 0,8",
      "assault-boats": "0,-5 2,-5 3,-10 5.5,-4 4,-1 4,4 6,8 0,7",
      "tyranid-fighters": "0,-8 1.6,-6 1.8,-3 6,-6.5 10,0 6.5,-1.5 5,2 2,1 0.8,5 0,10",
      "tyranid-assault-boats": "0,-5 2,-6 2,-10.5 5,-6 3.6,-3 5.4,0 7.5,4 4.4,2.6 4.6,7 2.2,5 0,9.5",
      thunderhawks: "0,-10 2.6,-9 3,-2 8,-1 8,-4 10,-4 10,4 3,4 2,6 5.5,6.5 5.5,9 0,9",
    }).map(([name, half]) => [name, mirrored(half)]),
  );

  // Each entry is x, y and scale, for a marker of radius 10.
  const SALVOS = [
    [[0, 0, 0.85]],
    [[-3.4, 0, 0.8], [3.4, 0, 0.8]],
    [[-5.6, 1, 0.68], [0, -1.5, 0.74], [5.6, 1, 0.68]],
  ];
  const WAVES = [
    [[0, 0, 0.8]],
    [[-4, -3, 0.5], [4, 3, 0.5]],
    [[0, -4.6, 0.46], [-4.9, 3.4, 0.46], [4.9, 3.4, 0.46]],
  ];

  const GLOWS = new Map([
    ["melta-torpedoes", "#ff7a3d"],
    ["vortex-torpedoes", "#c08bff"],
    ["seeking-torpedoes", "#7dffb0"],
    ["leech-torpedoes", "#6fe3ff"],
    ["short-burn-torpedoes", "#ffffff"],
  ]);

  const kinds = $derived(craft.length ? craft.filter((each, i) => craft.indexOf(each) === i) : [kind]);
  const outline = (name: string) =>
    CRAFT.get(name.replace(/^ace-/, "")) ?? CRAFT.get(name.startsWith("thunder") ? "thunderhawks" : "bombers");
  const formation = $derived((/(torpedoes|bombs)$/.test(kind) ? SALVOS : WAVES)[Math.max(1, Math.min(strength, 3)) - 1]);
</script>

<g class="side-{side}" transform="scale({radius / 10})">
  {#if kind === "mine"}
    <path class="craft" d={MINE} />
    <circle class="wake" r="2" />
  {:else}
    {#each formation as [x, y, scale], n (n)}
      <g transform="translate({x} {y}) scale({scale})">
        <path class="wake" d="M-1.3 8H1.3L0 14Z" style:fill={GLOWS.get(kind)} />
        <path class="craft" d={outline(kinds[Math.min(n, kinds.length - 1)])} />
      </g>
    {/each}
  {/if}
</g>

<style>
  .craft {
    stroke-linejoin: round;
    stroke-width: 1;
  }
  .side-a .craft {
    fill: color-mix(in srgb, var(--side-a) 55%, white);
    stroke: var(--side-a);
  }
  .side-b .craft {
    fill: color-mix(in srgb, var(--side-b) 25%, #090d15);
    stroke: var(--side-b);
  }
  .wake {
    fill: #ffd58a;
    stroke: none;
  }
</style>
