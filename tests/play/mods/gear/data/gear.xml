<!-- Tables, traps and pinned numbers for scripts about guns, boxes, hazards and greedy enemies.
     It goes on top of the kit mod. -->
<content>
  <tuning>
    <player most_shield="100"/>
    <jetpack most_fuel="100" ticks_per_fuel="3" speed_share="1.3"/>
    <guns most_upgrades="3" upgrade_damage="0.25" drop_speed="1.7"/>
    <fighting hazard_grace_ticks="30" burst_share_to_players="0.4" burst_noise="220"/>
    <item_box offer_distance="18" offer_gap="20"/>
    <lodestone reach="160"/>
    <crates reach="14" return_ticks="300"/>
    <oil half_width="26" half_height="15" grip="0.04" burn_ticks="240" spread_ticks="8"
         damage="15"/>
    <barrel hp="15" fuse_ticks="33" radius="7" friction="0.045" bursts_at_speed="1.8"
            burst_radius="48" burst_damage="60"/>
  </tuning>

  <!-- Treasure that goes in the bag, and so carries its worth there. -->
  <item id="ring" treasure="true">
    <volley damage="10"/>
  </item>

  <table id="clips"><entry item="ammo" count="3"/></table>
  <table id="shotguns"><entry item="shotgun"/></table>
  <table id="grenades"><entry item="grenade"/></table>
  <table id="shield_packs"><entry item="shield_pack"/></table>
  <table id="health_packs"><entry item="health_pack"/></table>
  <table id="fuel_cans"><entry item="fuel"/></table>

  <!-- It warns from its 20th tick, and strikes from its 40th to its 49th. -->
  <hazard id="tines" style="floor" rest_ticks="20" warn_ticks="20" strike_ticks="10" damage="20"/>
  <hazard id="pit" style="pit" warn_ticks="18" strike_ticks="36" damage="20"/>

  <!-- A ghoul that never attacks, and dies of one hit even when full. -->
  <enemy id="glutton" hp="1" radius="8">
    <move style="chase" speed="1"/>
    <greed sight="170" eat_ticks="10" most_stacks="3" hp_per_stack="2" interest="0.5"/>
  </enemy>
</content>
