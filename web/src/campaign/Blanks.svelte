<!-- @component The fields that the server asks for, each bound to its key in `values`. -->
<script lang="ts">
  import TextFile from "./TextFile.svelte";
  import type { Blank, Values } from "./types";

  let { blanks, values = $bindable() }: { blanks: Blank[]; values: Values } = $props();

  /** The blanks that are to be filled from a file. */
  const opened = $state<Record<string, boolean>>({});

  const picked = (key: string) => (values[key] ?? []) as string[];

  function toggle(key: string, id: string): void {
    values[key] = picked(key).includes(id) ? picked(key).filter((each) => each !== id) : [...picked(key), id];
  }
</script>

{#each blanks as { key, label, kind, least, most, choices, hint } (key)}
  {#if kind === "several"}
    <fieldset>
      <legend>{label}</legend>
      {#each choices as { id, name, summary } (id)}
        <label class="tick">
          <input type="checkbox" checked={picked(key).includes(id)} onchange={() => toggle(key, id)} />
          <span>{name} <small class="muted">{summary}</small></span>
        </label>
      {/each}
    </fieldset>
  {:else if kind === "switch"}
    <label class="tick">
      <input type="checkbox" checked={Boolean(values[key])} onchange={() => (values[key] = !values[key])} />
      <span>{label}</span>
    </label>
  {:else}
    <label>
      <span class="name">{label}</span>
      {#if kind === "number"}
        <input type="number" required min={least} max={most} bind:value={values[key]} />
        <small class="muted">{hint || `${least} to ${most}`}</small>
      {:else if kind === "text"}
        <input maxlength="80" bind:value={values[key]} />
      {:else}
        <select bind:value={() => (opened[key] ? null : values[key]), (id) => ([values[key], opened[key]] = [id ?? "", id === null])}>
          {#each choices as { id, name } (id)}<option value={id}>{name}</option>{/each}
          {#if kind === "file"}<option value={null}>From a file…</option>{/if}
        </select>
        <small class="muted">{choices.find(({ id }) => id === values[key])?.summary}</small>
      {/if}
    </label>
    {#if opened[key]}<TextFile label="{label} file" {most} ontext={(text) => (values[key] = text)} />{/if}
  {/if}
{/each}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .tick {
    min-height: calc(var(--target) - 8px);
  }
  .name {
    flex: 0 0 var(--name-width, 130px);
  }
  [type="number"] {
    width: 90px;
  }
  fieldset {
    max-height: 44dvh;
    margin: 0;
    padding: 4px 10px 8px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 5px;
  }
  legend {
    color: var(--muted);
  }
</style>
