<!-- @component A seat's colour and letter. -->
<script lang="ts">
  import { tint } from "./hexes";

  const { seat }: { seat: string } = $props();
</script>

<b aria-hidden="true" style:background={tint(seat)}>{seat.toUpperCase() || "–"}</b>

<style>
  b {
    display: inline-grid;
    flex: none;
    width: 19px;
    height: 19px;
    place-content: center;
    border-radius: 50%;
    color: var(--bg);
    font: 600 12px "Barlow", sans-serif;
  }
</style>
