<script lang="ts">
  interface Props {
    what: string;
    name: string;
    detail: string;
    onanswer: (confirmed: boolean) => void;
  }
  const { what, name, detail, onanswer }: Props = $props();
</script>

<dialog
  aria-labelledby="delete-title"
  {@attach (dialog) => dialog.showModal()}
  onclose={(event) => onanswer(event.currentTarget.returnValue === "delete")}
>
  <h2 id="delete-title">Delete this {what}?</h2>
  <p><b>{name}</b> · {detail}</p>
  <p class="muted">It cannot be brought back.</p>
  <form method="dialog">
    <button>Keep it</button>
    <button class="delete" value="delete">Delete</button>
  </form>
</dialog>

<style>
  dialog {
    width: 400px;
    padding: 20px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    color: inherit;
    overflow-wrap: anywhere;
  }
  dialog::backdrop {
    background: #000a;
  }
  h2 {
    margin: 0 0 12px;
    font-size: 19px;
  }
  p {
    margin: 4px 0;
  }
  form {
    display: flex;
    justify-content: end;
    gap: 10px;
    margin-top: 18px;
  }
  .delete {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
