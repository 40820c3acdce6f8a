<!--
  A table under a camera. The `lower` layer is one picture, which the camera slides about without redrawing it. Only the
  `upper` one is drawn in every frame.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Point } from "../api/types";
  import type { Lens } from "./camera.svelte";

  interface Props extends Record<"lower" | "upper" | "header", Snippet> {
    camera: Lens;
    banner?: string;
    pointer?: Point | null;
    ontap: (at: Point) => void;
    children?: Snippet;
  }
  let { camera, banner, pointer = $bindable(null), ontap, lower, upper, header, children }: Props = $props();
</script>

<div class="plot">
  <!-- The page handles this element's keys, which work wherever the focus is. -->
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <div
    class="frame"
    role="application"
    aria-label="Plotting table"
    tabindex="-1"
    onclick={(event) => ontap((pointer = camera.under(event)))}
    onpointermove={(event) => event.buttons || (pointer = camera.under(event))}
    onpointerleave={(event) => event.pointerType === "mouse" && (pointer = null)}
    {@attach camera.attach}
  >
    <div class={["lower", { stretched: camera.stretched }]} style:transform={camera.slide}>
      <svg><g transform="scale({1 / camera.unit})">{@render lower()}</g></svg>
    </div>
    <svg class="upper"><g transform={camera.transform}>{@render upper()}</g></svg>
  </div>
  {@render children?.()}
  {#if banner}<h2>{banner}</h2>{/if}
  <header>{@render header()}</header>
</div>

<style>
  .plot {
    position: relative;
    height: 100%;
    overflow: clip;
    background: #04070c;
  }
  .frame {
    position: absolute;
    width: 100%;
    height: 100%;
    outline: none;
    cursor: crosshair;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .lower {
    position: absolute;
    transform-origin: 0 0;
    pointer-events: none;
  }
  /* This spares a redraw at each step of a zoom. Left on, it would keep the old, blurred picture afterwards. */
  .stretched {
    will-change: transform;
  }
  .upper {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .lower svg {
    display: block;
    overflow: visible;
  }
  svg :global(.hair) {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  svg :global(.caption) {
    font-size: 12px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    paint-order: stroke;
    stroke: var(--bg);
    stroke-width: 3px;
    stroke-linejoin: round;
  }
  header {
    position: absolute;
    inset: 8px 8px auto;
    display: flex;
    align-items: start;
    gap: 8px;
    pointer-events: none;
  }
  header > :global(*) {
    pointer-events: auto;
  }
  h2 {
    position: absolute;
    inset: 52px 0 auto;
    margin: 0;
    padding: 10px;
    background: linear-gradient(90deg, transparent, #0f1621ee 30% 70%, transparent);
    color: var(--accent);
    text-align: center;
    pointer-events: none;
  }
</style>
