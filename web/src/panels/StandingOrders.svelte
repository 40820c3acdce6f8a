<script lang="ts">
  import type { Schemas } from "../api/types";
  import type { Battle } from "../game/battle.svelte";
  import { WORTH_BRACING } from "../game/suggestions";
  import Dialog from "./Dialog.svelte";
  import Stepper from "./Stepper.svelte";

  let { battle, kinds, onclose }: { battle: Battle; kinds: Schemas["StandingOrderKind"][]; onclose: () => void } =
    $props();
</script>

<Dialog title="Standing orders" {onclose}>
  <div class="stack">
    <p class="muted">A standing order answers a question for you, so that the battle does not stop to ask.</p>
    {#each kinds as { kind, label, stake } (kind)}
      {const threshold = $derived(battle.table?.standing_orders[kind])}
      {const given = $derived(threshold !== undefined)}
      <div class="row order">
        <label class="row">
          <!-- The box shows what the server holds, so the click itself must not tick it. -->
          <input
            type="checkbox"
            checked={given}
            onclick={(event) => {
              event.preventDefault();
              battle.setStandingOrder(kind, given ? null : stake ? WORTH_BRACING : 0);
            }}
          />
          {label}
        </label>
        {#if stake && threshold !== undefined}
          <span class="row">
            <span class="muted">{stake} at least</span>
            <Stepper
              label={stake}
              value={threshold}
              least={0}
              most={20}
              step={0.5}
              onchange={(value) => battle.setStandingOrder(kind, value)}
            />
          </span>
        {/if}
      </div>
    {/each}
  </div>
</Dialog>

<style>
  .order {
    justify-content: space-between;
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
  label {
    min-height: var(--target);
  }
  input {
    width: 18px;
    height: 18px;
  }
</style>
