<!-- Load after short_modes. -->
<content>
  <arena rounds_to_win="3" clips="1" coins="100" catch_up_coins="30" rival_damage="0.2"
         loot_damage="0.5" most_damage="12" grace_ticks="40" wallet_spill="0.25">
    <map level="levels/ring.tmx"/>
  </arena>
</content>
