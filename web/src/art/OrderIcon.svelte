<!-- @component A special order's sign, in the current colour, in a 24-unit box centred on 0,0. -->
<script lang="ts">
  import type { OrderControl } from "../api/types";

  const { order }: { order: OrderControl["order"] | "" } = $props();

  const SIGNS: Record<OrderControl["order"], string> = {
    "all-ahead-full": "M-7-3 0-10 7-3M-7 3.5 0-3.5 7 3.5M-7 10 0 3 7 10",
    "come-to-new-heading": "M-7 10V3A7 7 0 0 1 0-4H9M3.5-9.5 9-4 3.5 1.5",
    "burn-retros": "M-9-9H9M0-4V9M-6.5 3 0 9.5 6.5 3",
    "lock-on": "M-7 0A7 7 0 1 0 7 0 7 7 0 1 0-7 0M0-10.5V-5M0 10.5V5M-10.5 0H-5M10.5 0H5M0 0h.01",
    "reload-ordnance": "M-8 5V-4L-5.5-10-3-4V5ZM3 5V-4L5.5-10 8-4V5ZM-9 9.5H9",
    "brace-for-impact": "M0-10 8.5-7V0C8.5 5 4 8.5 0 10.5-4 8.5-8.5 5-8.5 0V-7ZM0-5V5",
  };
</script>

<g fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
  {#if order}<path d={SIGNS[order]} />{/if}
</g>
