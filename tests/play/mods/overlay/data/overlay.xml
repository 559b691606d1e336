<!-- Adds an item, replaces another and changes one number. -->
<content>
  <item id="trinket"/>
  <item id="ammo" max_stack="3"/>
  <tuning>
    <flight gravity="0.5"/>
  </tuning>
</content>
