<!-- @component Takes the faces of real dice, typed or tapped. The server says whether they fit the throw. -->
<script lang="ts">
  import type { Schemas } from "../api/types";
  import Die from "../panels/Die.svelte";

  let { dice, onanswer }: { dice: Schemas["Throw"]; onanswer: (faces: string) => void } = $props();

  let faces = $state("");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onanswer(faces);
  }
</script>

<form class="row" {onsubmit}>
  {#each { length: Math.min(dice.sides, 10) }, i (i)}
    <button type="button" class="face" onclick={() => (faces = `${faces} ${i + 1}`.trim())}><Die value={i + 1} /></button>
  {/each}
  <input
    aria-label="Faces rolled"
    placeholder="{dice.count}D{dice.sides}"
    inputmode="numeric"
    autocomplete="off"
    bind:value={faces}
    {@attach (input) => void requestAnimationFrame(() => input.focus())}
  />
  <button class="primary">Enter the roll</button>
</form>

<style>
  .face {
    padding: 0;
  }
  input {
    width: 150px;
    letter-spacing: 0.1em;
  }
</style>
