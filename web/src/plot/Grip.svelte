<!-- A finger-sized area that is dragged instead of the table. -->
<script lang="ts">
  import { on } from "svelte/events";
  import type { Point } from "../api/types";
  import { distance, place } from "../game/geometry";
  import type { Lens } from "./camera.svelte";

  const SLOP = 4;

  interface Props {
    name: string;
    at: Point;
    camera: Lens;
    radius?: number;
    onstart?: () => void;
    ondrag: (to: Point) => void;
  }
  let { name, at, camera, radius = 23, onstart, ondrag }: Props = $props();

  let pressed: Point | null = null;
  let dragged = false;
  /** A drag keeps to the table on which it began. */
  let origin: Point;

  function press(event: PointerEvent & { currentTarget: Element }) {
    if (event.button) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed = [event.clientX, event.clientY];
    dragged = false;
    origin = at;
    onstart?.();
  }

  function move(event: PointerEvent) {
    if (!pressed) return;
    dragged ||= distance(pressed, [event.clientX, event.clientY]) > SLOP;
    if (dragged) ondrag(camera.under(event, origin));
  }

  /** Chromium takes a quick drag that nobody claims for a fling, and spends the next tap on stopping it. */
  const claimDrags = (grip: Element) => on(grip, "touchmove", (event) => event.preventDefault(), { passive: false });
</script>

<circle
  role="presentation"
  data-grip={name}
  transform={place(at, 0, camera.unit)}
  r={radius}
  onpointerdown={press}
  onpointermove={move}
  onlostpointercapture={() => (pressed = null)}
  onclick={(event) => dragged && event.stopPropagation()}
  {@attach claimDrags}
/>

<style>
  circle {
    fill: transparent;
    pointer-events: all;
    cursor: grab;
  }
  circle:hover {
    fill: #e3b86218;
  }
  circle:active {
    cursor: grabbing;
  }
</style>
