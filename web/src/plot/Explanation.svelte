<!-- What the terrain under the pointer does. It stays in a corner, clear of whatever is being aimed. -->
<script lang="ts">
  import type { Shape } from "../api/types";
  import { sentence } from "../game/words";

  let { shape }: { shape: Shape } = $props();
</script>

<p role="tooltip"><b>{shape.label || sentence(shape.style)}</b> {shape.detail}</p>

<style>
  p {
    position: absolute;
    bottom: 8px;
    left: 8px;
    max-width: 360px;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: #0f1621ee;
    font-size: 13px;
    pointer-events: none;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
