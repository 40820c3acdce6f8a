<!-- A visible handle that moves or turns something. It takes its parent's stroke. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { line, place } from "../game/geometry";

  const GLYPHS = {
    turn: "M-6,0h12M-3,-3l-3,3 3,3M3,-3l3,3 -3,3",
    move: "M-8,0h16M0,-8v16M-6,-2l-2,2 2,2M6,-2l2,2 -2,2M-2,-6l2,-2 2,2M-2,6l2,2 2,-2",
  };

  interface Props {
    glyph: keyof typeof GLYPHS;
    at: Point;
    stalk: Point;
    unit: number;
    heading?: number;
  }
  let { glyph, at, stalk, unit, heading = 0 }: Props = $props();
</script>

<path class="hair" d={line([stalk, at])} stroke-width="1.5" />
<g transform={place(at, heading, unit)} fill="none" stroke-width="1.5">
  <circle r={glyph === "move" ? 13 : 10} fill="var(--panel)" />
  <path d={GLYPHS[glyph]} />
</g>
