<!-- @component All that an import left out, priced otherwise or assumed. -->
<script lang="ts">
  import type { Reading } from "./library";

  const { reading, onclose }: { reading: Reading; onclose: () => void } = $props();

  const parts = $derived(
    Object.entries({ "Not matched": reading.unmatched, "Points that differ": reading.differences, Assumed: reading.notes }),
  );
  const whole = $derived(!reading.unmatched.length && !reading.differences.length);
</script>

<div role="note" aria-label="Import report" class={{ whole }}>
  <button class="quiet" aria-label="Close" onclick={onclose}>×</button>
  <b>{whole ? "Everything in the roster was matched, and the points agree." : "The roster did not come over whole."}</b>
  {#each parts.filter(([, lines]) => lines.length) as [heading, lines] (heading)}
    <h3>{heading}</h3>
    <ul>
      {#each lines as line (line)}<li>{line}</li>{/each}
    </ul>
  {/each}
</div>

<style>
  div {
    --tone: var(--accent);
    max-height: 32dvh;
    flex: none;
    grid-column: 1 / -1;
    padding: 8px 4px 8px 12px;
    border-left: 3px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 10%, var(--panel));
    font-size: 13.5px;
    overflow-wrap: anywhere;
    overflow-y: auto;
  }
  .whole {
    --tone: var(--good);
  }
  button {
    float: right;
    padding: 0;
    font-size: 20px;
  }
  h3 {
    margin: 5px 0 0;
    color: var(--tone);
    font-size: inherit;
  }
  ul {
    margin: 0;
    padding-left: 18px;
  }
</style>
