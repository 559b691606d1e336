<!-- The mod for `gravegoods bench horde` and `rest`. -->
<content>
  <!-- 40 px a second, straight at the player, whom it neither attacks nor shoves. -->
  <enemy id="marcher" look="zombie" hp="1" radius="5">
    <move style="beeline" speed="0.6666667"/>
  </enemy>

  <!-- Nobody can take it. -->
  <item id="pebble" sprite="coin" bag="false" pool="0"/>

  <tuning>
    <enemies shove="0"/>
  </tuning>
</content>
