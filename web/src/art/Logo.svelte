<!-- @component The High Orbit mark: a prow rising over a planet, inside its orbit. `public/icon.svg` is its twin. -->
<script lang="ts">
  const { size = 32 }: { size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="-16 -16 32 32" aria-hidden="true">
  <path d="M-4.5-12.7A13.5 13.5 0 1 0 4.5-12.7" fill="none" stroke="var(--accent)" stroke-width="1.4" />
  <path d="M-10.3 8.7Q0 2.5 10.3 8.7A13.5 13.5 0 0 1-10.3 8.7Z" fill="var(--accent)" />
  <path d="M0-16 1.6-8 5.5 2.5 0-.5-5.5 2.5-1.6-8Z" fill="var(--text)" />
</svg>
