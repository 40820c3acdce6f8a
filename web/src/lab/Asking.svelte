<!-- @component The form of any experiment: the question and its button on the left, and the `subject` beside them. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Alert from "../lobby/Alert.svelte";
  import { go, links } from "../router.svelte";
  import Choice from "./Choice.svelte";
  import { labApi, type Inquiry } from "./requests";
  import { INQUIRIES, whole } from "./words";
  import type { Errand } from "./work.svelte";

  interface Props {
    kind: Inquiry;
    errand: Errand;
    /** What is counted, the usual amounts of it, and the one chosen. */
    unit: string;
    amounts: number[];
    amount: number;
    seed: string;
    verb: string;
    ready?: boolean;
    request: () => Promise<object>;
    children: Snippet;
    subject: Snippet;
  }
  let { kind, errand, unit, amounts, amount = $bindable(), seed = $bindable(), verb, ready = true, request, children, subject }: Props = $props();

  async function start(): Promise<void> {
    if (!Number.isInteger(amount) || amount < 1) throw new Error(`${unit}: give a whole number, 1 or more.`);
    if (!/^\d{0,15}$/.test(seed.trim())) throw new Error("The seed must be a whole number of up to 15 digits.");
    go(links.lab((await labApi.start(kind, await request())).id));
  }
</script>

<div class="asking">
  <aside class="pane">
    <h2>{INQUIRIES[kind].question}</h2>
    <div class="terms">{@render children()}</div>
    <Alert message={errand.problem} />
    <div class="amount">
      <h3>{unit}</h3>
      <Choice label="Usual amounts" options={amounts.map((each) => [each, whole(each)])} bind:value={amount} />
      <input type="number" min="1" aria-label={unit} bind:value={amount} />
      <button class="primary" disabled={!ready} aria-busy={errand.busy} onclick={() => errand.run(start)}>{verb}</button>
      <label class="note" title="The same seed gives the same games">Seed <input inputmode="numeric" placeholder="0" bind:value={seed} /></label>
    </div>
  </aside>
  {@render subject()}
</div>

<style>
  .asking {
    display: grid;
    height: var(--room);
    min-height: 560px;
    grid-template: minmax(0, 1fr) / 370px minmax(0, 1fr);
    gap: 14px;
  }
  aside {
    display: flex;
    flex-direction: column;
  }
  h2 {
    color: var(--accent);
    font-size: 21px;
  }
  .terms {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    margin: 0 -8px;
    padding: 2px 8px;
    overflow-y: auto;
  }
  .amount {
    display: grid;
    grid-template-columns: 1fr 100px;
    align-items: center;
    gap: 6px 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  input {
    width: 100%;
    min-width: 0;
  }
  h3 {
    grid-column: 1 / -1;
  }
  label input {
    padding-inline: 6px;
    color: var(--text);
  }
  .primary {
    min-height: 44px;
    font-size: 17px;
  }

  @media (max-width: 1000px) {
    .asking {
      height: auto;
      grid-template: auto / minmax(0, 1fr);
    }
    aside {
      order: 1;
    }
  }
</style>
