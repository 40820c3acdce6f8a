<script lang="ts">
  import Icon from "./Icon.svelte";

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    step?: number;
    onchange: (value: number) => void;
  }
  let { label, value, least, most, step = 1, onchange }: Props = $props();

  const change = (by: number) => onchange(Math.min(most, Math.max(least, value + by)));
</script>

<span role="group" aria-label={label}>
  <button aria-label="Less {label}" disabled={value <= least} onclick={() => change(-step)}>
    <Icon name="minus" />
  </button>
  <output>{value}</output>
  <button aria-label="More {label}" disabled={value >= most} onclick={() => change(step)}>
    <Icon name="plus" />
  </button>
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
  }
  button {
    padding: 0;
  }
  output {
    min-width: 32px;
    font-weight: 600;
    text-align: center;
  }
</style>
