<script lang="ts">
  import type { Schemas } from "../api/types";
  import type { Helm } from "../game/helm.svelte";
  import { links } from "../router.svelte";
  import PromptBar from "./PromptBar.svelte";
  import QuestionPrompt from "./QuestionPrompt.svelte";
  import TurnPrompt from "./TurnPrompt.svelte";

  let { helm, kinds, onresult }: { helm: Helm; kinds: Schemas["StandingOrderKind"][]; onresult: () => void } = $props();

  const { battle, table, question, primary, live } = $derived(helm);
  const preview = $derived(helm.previewer.preview);
  const notes = $derived(table.controls.actions.map(({ warning }) => warning));
</script>

<PromptBar {battle} {table} {question} {live} {primary} {preview} {notes} replay={links.replay(table.id)} {onresult}>
  {#snippet answers()}
    {#if question}<QuestionPrompt {helm} {question} standing={kinds.find(({ kind }) => kind === question.kind)} />{/if}
  {/snippet}
  {#snippet buttons()}<TurnPrompt {helm} />{/snippet}
</PromptBar>
