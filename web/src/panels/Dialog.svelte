<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, wide = false, onclose, children }: Props = $props();
</script>

<dialog class={{ wide }} aria-label={title} {onclose} {@attach (dialog) => dialog.showModal()}>
  <form method="dialog">
    <h2>{title}</h2>
    <button class="quiet" aria-label="Close"><Icon name="close" /></button>
  </form>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(660px, 94vw);
    padding: 16px 24px 24px;
    border: 1px solid var(--line);
    border-top: 2px solid var(--accent);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 20px 80px #000;
  }
  .wide {
    width: min(1000px, 94vw);
  }
  dialog::backdrop {
    background: #03050899;
  }
  form {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 10px;
  }
  h2 {
    margin: 0;
    color: var(--accent);
    font-size: 24px;
  }
  button {
    padding: 0;
  }
</style>
