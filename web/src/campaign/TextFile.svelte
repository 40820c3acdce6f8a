<!-- @component A file that a form needs. One that cannot be used stops the form, so that it is never left out in silence. -->
<script lang="ts">
  const { label, most, ontext }: { label: string; most: number; ontext: (text: string) => void } = $props();

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    const text = file && file.size <= most ? await file.text() : "";
    ontext(text);
    input.setCustomValidity(!file || text.trim() ? "" : `${file.name} is ${file.size > most ? `over ${most / 1000} kB` : "empty"}.`);
    input.reportValidity();
  }
</script>

<input type="file" required aria-label={label} onchange={(event) => read(event.currentTarget)} />

<style>
  ::file-selector-button {
    padding: 0 10px 0 0;
    border: 0;
    background: none;
    color: var(--accent);
    font: inherit;
    cursor: pointer;
  }
</style>
