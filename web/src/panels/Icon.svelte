<script lang="ts" module>
  const PATHS = {
    plus: "M10 4v12M4 10h12",
    minus: "M4 10h12",
    frame: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4M10 7l2.5 6h-5z",
    table: "M2 5h16v10H2z",
    undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
    menu: "M3 5h14M3 10h14M3 15h14",
    close: "M5 5l10 10M15 5 5 15",
    previous: "M12 4l-6 6 6 6",
    next: "M8 4l6 6-6 6",
    play: "M6 4l10 6-10 6z",
    pause: "M7 4v12M13 4v12",
    ban: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14M5 5l10 10",
    warning: "M10 3l8 14H2zM10 8v4M10 14.5v.1",
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 20 20" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
</style>
