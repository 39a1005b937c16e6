<!-- What needs the user's yes before anything is sent. -->
<script lang="ts">
  import Confirm from "./components/Confirm.svelte";
  import { t } from "./i18n";
  import { asking } from "./state/consent.svelte";
</script>

{#key asking.question}
  {#if asking.question}
    {const { message, needed, answer } = asking.question}
    {const subject = needed.secrets ? "secrets" : needed.overBudget ? "overBudget" : "providers"}
    <Confirm
      title={t.consent[subject].title}
      action={t.consent[subject].action}
      danger={needed.secrets}
      onconfirm={() => answer(true)}
      onclose={() => answer(false)}
    >
      <p class="verbatim">{message}</p>
    </Confirm>
  {/if}
{/key}
