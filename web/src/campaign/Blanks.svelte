<!-- @component The fields that the server asks for, each bound to its key in `values`. -->
<script lang="ts">
  import type { Blank, Values } from "./types";

  let { blanks, values = $bindable() }: { blanks: Blank[]; values: Values } = $props();

  const picked = (key: string) => (values[key] ?? []) as string[];

  function toggle(key: string, id: string): void {
    values[key] = picked(key).includes(id) ? picked(key).filter((each) => each !== id) : [...picked(key), id];
  }

  /** A file that cannot be used stops the form, so that it is never left out in silence. */
  async function read(key: string, most: number, input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    const text = file && file.size <= most ? await file.text() : "";
    values[key] = text;
    input.setCustomValidity(!file || text.trim() ? "" : `${file.name} is ${file.size > most ? `over ${most / 1000} kB` : "empty"}.`);
    input.reportValidity();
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
      {:else if kind === "file"}
        <input type="file" onchange={(event) => read(key, most, event.currentTarget)} />
        <small class="muted">{hint}</small>
      {:else if kind === "text"}
        <input maxlength="80" bind:value={values[key]} />
      {:else}
        <select bind:value={values[key]}>
          {#each choices as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
        <small class="muted">{choices.find(({ id }) => id === values[key])?.summary}</small>
      {/if}
    </label>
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
  [type="file"] {
    width: 250px;
  }
  ::file-selector-button {
    padding: 0 10px 0 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    cursor: pointer;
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
