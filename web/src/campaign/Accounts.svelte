<!-- @component The itemised ledger of any turn. -->
<script lang="ts">
  import { sentence } from "../game/words";
  import type { Account } from "./types";

  const { accounts }: { accounts: Account[] } = $props();

  let index = $derived(accounts.length - 1);
  const account = $derived(accounts[index]);

  const sum = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });
  const amount = (value: number) => sum.format(value).replace("-", "−");
</script>

<select aria-label="Turn" bind:value={index}>
  {#each accounts as { turn }, n (turn)}<option value={n}>{turn ? `Turn ${turn}` : "Muster"}</option>{/each}
</select>
<table>
  <thead><tr><th>Item</th><th>Kind</th><th>In, {account.unit}</th><th>Out, {account.unit}</th></tr></thead>
  <tbody>
    <tr><th colspan="2">Brought forward</th><td>{amount(account.opening)}</td><td></td></tr>
    {#each account.lines as [kind, text, value], n (n)}
      <tr>
        <td>{text}</td>
        <td class="muted">{sentence(kind)}</td>
        <td>{value >= 0 ? amount(value) : ""}</td>
        <td>{value < 0 ? amount(-value) : ""}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot><tr><th colspan="2">Balance</th><td><b>{amount(account.closing)}</b></td><td></td></tr></tfoot>
</table>

<style>
  table {
    width: 100%;
    margin-top: 10px;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 8px;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  th {
    font-weight: 600;
  }
  thead {
    color: var(--muted);
  }
  tr > :nth-last-child(-n + 2) {
    text-align: right;
  }
  tfoot {
    color: var(--accent);
  }
</style>
