<!-- A short version of every mode. In each level of the shift the start is at 200, 240, and the
     exit is at 416, 240. The next level begins 40 ticks after the player leaves. -->
<content>
  <shift rolls_per_chest="0.5" least_hp="50">
    <stop night="1" level="levels/yard.tmx"/>
    <stop night="1" level="levels/bazaar.tmx" banks="true"/>
    <stop night="1" level="levels/porch.tmx"/>
    <stop night="2" level="levels/yard.tmx" danger="3" enemy_hp="2" enemy_damage="2"/>
    <stop night="2" level="levels/bazaar.tmx" prices="2"/>
    <stop night="3" level="levels/patchwork.tmx"/>
    <ware table="muskets"/>
    <ware table="loaves"/>
    <ware/>
    <ware table="lanterns"/>
  </shift>

  <item id="musket" price="30"><weapon slot="long" projectile="bullet" rounds="1"/></item>
  <item id="bread" price="4" max_stack="5"/>
  <table id="muskets"><entry item="musket"/></table>
  <table id="loaves"><entry item="bread" count="3"/></table>
  <table id="lanterns"><entry item="wisp_lantern"/></table>

  <!-- These replace the game's first two, and so are the two on the porch. -->
  <unlock id="spare_clips" item="bread" count="2" price="60" gift="true"/>
  <unlock id="wisp_lantern" price="70"/>

  <difficulty id="normal"/>
  <difficulty id="grim" enemy_hp="3" enemy_damage="2" quota="1.5" bank="2"/>

  <enemy id="scarecrow" hp="1"/>
  <endless level="levels/meadow.tmx" relic_seconds="5" rise_distance="100" most_enemies="30">
    <wave kind="scarecrow" from_seconds="2" per_minute="60" growth="600"/>
  </endless>

  <arena rounds_to_win="2" grace_ticks="8" gun_seconds="2" clips="3" coins="15" rise_distance="50"
         most_enemies="10">
    <map level="levels/ring.tmx"/>
    <map level="levels/far_ring.tmx"/>
    <wave kind="scarecrow" from_seconds="10" per_minute="120"/>
  </arena>

  <company quota_per_player="0.25" hp_per_player="0.5" widest="300" tallest="150" revive_reach="26"
           revive_ticks="90" revive_hp="40"/>
</content>
