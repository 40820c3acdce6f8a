<!-- @component A button that picks a file. One dropped anywhere on the page counts too. -->
<script lang="ts">
  interface Props {
    onfiles: (files: File[]) => void;
    label?: string;
    what?: string;
  }
  const { onfiles, label = "Open a file", what = "a saved game, a position or a fleet" }: Props = $props();

  let picker: HTMLInputElement;
  let dragging = $state(false);

  function hover(event: DragEvent): void {
    dragging = event.dataTransfer?.types.includes("Files") ?? false;
    if (dragging) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    dragging = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    onfiles([...event.dataTransfer.files]);
  }

  function pick(): void {
    const files = [...(picker.files ?? [])];
    // Otherwise picking the same file again, once mended, would do nothing.
    picker.value = "";
    if (files.length) onfiles(files);
  }
</script>

<svelte:window ondragover={hover} ondrop={drop} ondragleave={(event) => (dragging &&= !!event.relatedTarget)} />

<button title="Pick {what}, or drop it on this page." onclick={() => picker.click()}>{label}</button>
<input type="file" hidden bind:this={picker} onchange={pick} />
{#if dragging}<div>Drop {what} to open it</div>{/if}

<style>
  div {
    position: fixed;
    z-index: 1;
    display: grid;
    border: 2px dashed var(--accent);
    border-radius: 12px;
    background: #070b12e6;
    font: 600 24px var(--display);
    inset: 14px;
    place-items: center;
    pointer-events: none;
  }
</style>
