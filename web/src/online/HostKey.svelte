<!-- @component What a guest has in place of the buttons that start games. -->
<script lang="ts">
  import { keepHostKey } from "../api/credentials";
  import { online } from "./online.svelte";

  let key = $state("");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // A header can carry nothing else, and no key has anything else.
    keepHostKey(key.trim().replace(/[^ -~]/g, ""));
    await online.attempt(() => online.start());
    if (!online.lobby?.host) online.problem ||= "That is not the host’s key.";
  }
</script>

<p>To join a game, open the link that its host sent you.</p>
<form {onsubmit}>
  <input type="password" aria-label="Host’s key" placeholder="The host’s key" autocomplete="off" required bind:value={key} />
  <button>I am the host</button>
</form>

<style>
  p {
    margin: 22px 0 0;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 10px;
  }
</style>
