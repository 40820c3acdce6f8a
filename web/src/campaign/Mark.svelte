<!-- @component The sign of an improvement or a hideout, about 10 across and centred on 0,0. -->
<script lang="ts">
  const { id }: { id: string } = $props();

  const SIGNS: Record<string, string> = {
    mine: "M-4 3.5 0-4 4 3.5z",
    "orbital-mine": "M0-4.5 4 0 0 4.5-4 0z",
    colony: "M1.5-4A4.2 4.2 0 1 0 4 2 4 4 0 0 1 1.5-4z",
    installation: "M-4 4v-7.5h2v2h1v-2h2v2h1v-2h2V4z",
    station: "M-1.2-4.5h2.4v3.3h3.3v2.4H1.2v3.3h-2.4V1.2h-3.3v-2.4h3.3z",
    base: "M-4 0a4 4.2 0 0 1 8 0L2.2 2v2.2h-4.4V2zM-2.6-.8v1.8h1.8v-1.8zM.8-.8v1.8h1.8v-1.8z",
    fort: "M0-5 1.5-1.5 5 0 1.5 1.5 0 5-1.5 1.5-5 0-1.5-1.5z",
    gate: "M-4 4V0a4 4 0 0 1 8 0v4H2V0a2 2 0 0 0-4 0v4z",
  };
</script>

<circle r="6.5" fill="#0b111b" stroke="#41526b" stroke-width="0.7" />
<path d={SIGNS[id] ?? "M-3-3h6v6h-6z"} fill="#e3b862" />
