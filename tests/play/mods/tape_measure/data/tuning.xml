<!-- Lets a script use the player to measure how far loot lies from a point. -->
<content>
  <tuning>
    <taking reach="10" magnet_reach="0"/>
    <shovel gather_reach="41.1"/>
  </tuning>
</content>
