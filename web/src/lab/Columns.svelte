<!-- @component A histogram. Each column may have a `label` under it and a `figure` above it. -->
<script lang="ts">
  interface Props {
    axis: string;
    columns: { size: number; ink: string; title: string; label: string; figure?: string }[];
    /** The labels mark the columns' left edges. */
    edges?: boolean;
  }
  const { axis, columns, edges = false }: Props = $props();

  const tallest = $derived(Math.max(...columns.map(({ size }) => size)));
</script>

<figure>
  <ol class={{ edges }}>
    {#each columns as { size, ink, title, label, figure }, n (n)}
      <li {title}>
        {figure}
        <i style:height="{(size / tallest) * 145}px" style:background={ink}></i>
        <span>{label}</span>
      </li>
    {/each}
  </ol>
  <figcaption>{axis}</figcaption>
</figure>

<style>
  figure {
    color: var(--muted);
    font-size: 12px;
    text-align: center;
  }
  ol {
    display: flex;
    height: 184px;
    justify-content: center;
    gap: 2px;
    padding-inline: 12px;
  }
  li {
    display: flex;
    width: 0;
    max-width: 64px;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    color: var(--text);
    white-space: nowrap;
  }
  i {
    width: 100%;
    min-height: 1px;
    border-radius: 3px 3px 0 0;
  }
  span {
    height: 22px;
    color: var(--muted);
    line-height: 24px;
  }
  .edges li {
    align-items: start;
  }
  .edges span {
    translate: -50%;
  }
</style>
