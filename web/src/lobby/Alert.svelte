<script lang="ts">
  const { message }: { message: string } = $props();
</script>

{#if message}
  <p role="alert"><b aria-hidden="true">!</b><span>{message}</span></p>
{/if}

<style>
  p {
    display: flex;
    align-items: start;
    gap: 10px;
    margin: 0;
    padding: 8px 12px;
    border: 1px solid var(--danger);
    border-radius: 5px;
    background: color-mix(in srgb, var(--danger) 12%, var(--panel));
    overflow-wrap: anywhere;
  }
  b {
    flex: 0 0 20px;
    border-radius: 50%;
    background: var(--danger);
    color: var(--bg);
    text-align: center;
  }
  span {
    max-height: 8em;
    overflow-y: auto;
  }
</style>
