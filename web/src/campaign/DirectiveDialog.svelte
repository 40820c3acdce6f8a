<!-- @component What comes before a command is given: its blanks, its forecast and its warning. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Alert from "../lobby/Alert.svelte";
  import { messageOf } from "../lobby/words";
  import Dialog from "../panels/Dialog.svelte";
  import Blanks from "./Blanks.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Odds from "./Odds.svelte";
  import type { Directive, Prospect, Values } from "./types";

  const { campaign, directive }: { campaign: Campaign; directive: Directive } = $props();

  let values = $state<Values>(untrack(() => ({ ...directive.command })));
  let prospect = $state.raw<Prospect>();
  let refusal = $state("");

  const onclose = () => ([campaign.open, campaign.problem] = [null, ""]);

  $effect(() => {
    const command = $state.snapshot(values);
    // A number that is being retyped is null.
    if (directive.how !== "forecast" || Object.values<unknown>(command).includes(null)) return;
    let current = true;
    campaign.forecast(command).then(
      (found) => current && ([prospect, refusal] = [found, ""]),
      (error) => current && (refusal = messageOf(error)),
    );
    return () => (current = false);
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    campaign.play($state.snapshot(values));
  }
</script>

<Dialog title={prospect?.title ?? directive.label} {onclose}>
  <form class="stack" {onsubmit}>
    {#if directive.price}<p class="muted">{directive.price} · {directive.detail}</p>{/if}
    <Blanks blanks={directive.blanks} bind:values />
    {#if prospect && !refusal}<Odds {prospect} />{/if}
    {#if directive.warning}<p>{directive.warning}</p>{/if}
    <Alert message={campaign.problem || refusal} />
    <div class="row">
      <button class="primary" aria-busy={campaign.busy}>{directive.ship_class ? "Build" : directive.label}</button>
      <button type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
</Dialog>

<style>
  .row {
    margin-top: 8px;
  }
</style>
