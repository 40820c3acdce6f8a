<!-- @component The questions that the lab can answer, and the experiments so far. -->
<script lang="ts">
  import Alert from "../lobby/Alert.svelte";
  import DeleteDialog from "../lobby/DeleteDialog.svelte";
  import Icon from "../panels/Icon.svelte";
  import { links } from "../router.svelte";
  import { isBusy, labApi, type ExperimentCard, type Inquiry } from "./requests";
  import RunButton from "./RunButton.svelte";
  import Vignette from "./Vignette.svelte";
  import { INQUIRIES, standing } from "./words";
  import { Errand, Watch } from "./work.svelte";

  const cards = new Watch(labApi.list, (all) => all.some(isBusy));
  const errand = new Errand();
  const when = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  let doomed = $state.raw<ExperimentCard>();

  const act = (work: () => Promise<unknown>) => errand.attempt(() => work().finally(cards.refresh));

  function settle(confirmed: boolean): void {
    const card = doomed;
    doomed = undefined;
    if (confirmed && card) act(() => labApi.remove(card.id));
  }
</script>

<div class="home">
  <nav aria-label="Questions">
    {#each Object.entries(INQUIRIES) as [kind, { name, question, blurb }] (kind)}
      <a href={links.lab(kind)}>
        <Vignette kind={kind as Inquiry} />
        <h3>{name}</h3>
        <h2>{question}</h2>
        <p class="note">{blurb}</p>
      </a>
    {/each}
  </nav>
  <Alert message={errand.problem || cards.problem} />
  {#if cards.value?.length}
    <h3>Your experiments</h3>
    <ul aria-label="Experiments">
      {#each cards.value as card (card.id)}
        <li>
          <a href={links.lab(card.id)}>
            <span class="picture"><Vignette kind={card.kind} /></span>
            <span class="words">
              <b>{card.title}</b>
              <span class={["finding", { failed: card.problem }]}>{card.problem || card.summary}</span>
              <span class="note">{card.about} · {when.format(new Date(card.created))}</span>
            </span>
            <span class="standing note">
              {standing(card)}
              {#if card.state !== "finished"}<progress value={card.played} max={card.total}></progress>{/if}
            </span>
          </a>
          {#if card.state !== "finished"}<RunButton {card} {act} />{/if}
          <button class="quiet" aria-label="Delete {card.title}" title="Delete" onclick={() => (doomed = card)}><Icon name="close" /></button>
        </li>
      {/each}
    </ul>
  {:else if cards.value}
    <p class="empty muted">Your experiments will be listed here. They keep running when you leave the page.</p>
  {/if}
</div>
{#if doomed}<DeleteDialog what="experiment" name={doomed.title} detail={standing(doomed)} onanswer={settle} />{/if}

<style>
  .home {
    display: grid;
    gap: 10px;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 14px;
    margin: 8px 0 18px;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  nav a,
  li {
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
    overflow: hidden;
  }
  nav a:hover,
  li:has(a:hover) {
    border-color: var(--accent);
  }
  nav h3 {
    margin: 12px 16px 2px;
    color: var(--accent);
  }
  h2 {
    margin: 0 16px 4px;
    font-size: 20px;
  }
  nav p {
    margin: 0 16px 16px;
  }
  ul {
    display: grid;
    gap: 6px;
  }
  li,
  li a {
    display: flex;
    align-items: center;
    gap: 8px 14px;
  }
  li {
    gap: 4px;
    padding-right: 6px;
  }
  li a {
    flex: 1;
    padding: 8px 12px 8px 8px;
    outline-offset: -2px;
  }
  .picture {
    flex: 0 0 112px;
  }
  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  .finding {
    font-size: 14px;
  }
  .failed {
    color: var(--danger);
  }
  .standing {
    display: grid;
    gap: 5px;
    text-align: right;
  }
  .empty {
    margin-top: 30px;
    text-align: center;
  }

  @media (max-width: 900px) {
    nav {
      grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
    }
    .picture {
      display: none;
    }
    li a {
      flex-direction: column;
      align-items: stretch;
    }
    .standing {
      text-align: left;
    }
  }
</style>
