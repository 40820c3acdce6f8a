<script lang="ts">
  import { colour } from "../game/board";
  import District from "./District.svelte";
  import Glyph from "./Glyph.svelte";

  interface Props {
    kind: string;
    side: string;
    size: number;
    look?: string;
    focus?: string;
  }
  let { kind, side, size, look, focus = "" }: Props = $props();
</script>

<svg viewBox="-1.3 -1.4 2.6 2.7" width={size} height={size} color={colour(side)} aria-hidden="true">
  {#if kind === "section"}<District {focus} />{:else}<Glyph {kind} {look} />{/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
