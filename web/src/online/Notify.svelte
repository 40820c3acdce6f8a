<!-- @component Asks to show notifications. Browsers offer them only over HTTPS and on localhost. -->
<script lang="ts">
  let permission = $state(isSecureContext && "Notification" in window ? Notification.permission : "denied");
</script>

{#if permission === "default"}
  <button onclick={async () => (permission = await Notification.requestPermission())}>Notify me when it is my turn</button>
{/if}
