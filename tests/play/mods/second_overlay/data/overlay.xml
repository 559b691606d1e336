<!-- Replaces what the overlay mod also replaces. -->
<content>
  <item id="ammo" max_stack="4"/>
</content>
