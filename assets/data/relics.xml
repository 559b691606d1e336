<!-- A relic is an item that all the players keep until the end of the run. Its effects never use it
     up. The projectiles that relics shoot are at the end of this file. One with speed="0" and
     ticks="1" ends at once, so only its burst or oil has any effect. -->
<content>
  <item id="split_penny" relic="true" sprite="relic.split_penny" shine="glow" pool="0" price="150">
    <effect on="bank" do="shoot" projectile="phantom_coin" amount="2" spread_degrees="80"/>
  </item>
  <item id="funeral_bell" relic="true" sprite="relic.funeral_bell" shine="glow" pool="0" price="150">
    <effect on="bounce" do="shoot" projectile="shock"/>
  </item>
  <item id="leaky_lamp" relic="true" sprite="relic.leaky_lamp" shine="glow" pool="0" price="150">
    <effect on="recall" every="45" do="shoot" projectile="lamp_oil"/>
  </item>
  <item id="mourning_veil" relic="true" sprite="relic.mourning_veil" shine="glow" pool="0" price="150">
    <effect on="heal" do="shoot" projectile="mist"/>
    <effect on="chest" every="5" do="drop" item="potion"/>

  </item>
  <item id="jack_in_the_box" relic="true" sprite="relic.jack_in_the_box" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="eager_chests" amount="240"/>
    <effect on="chest" do="shoot" projectile="jack_coin" amount="16" spread_degrees="360"/>

  </item>
  <item id="widows_mite" relic="true" sprite="relic.widows_mite" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="caltrops" amount="15"/>
  </item>
  <item id="magpie_feather" relic="true" sprite="relic.magpie_feather" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="dodge_scoop"/>
    <effect on="dodge" do="shoot" projectile="phantom_coin" amount="6" spread_degrees="360"/>

  </item>
  <item id="charons_obol" relic="true" sprite="relic.charons_obol" shine="glow" pool="0" price="150">
    <effect on="gold" every="10" do="shoot" projectile="obol"/>
  </item>
  <item id="black_powder" relic="true" sprite="relic.black_powder" shine="glow" pool="0" price="150">
    <effect on="kill" if="by_loot" do="shoot" projectile="powder_blast"/>
  </item>
  <item id="leech_jar" relic="true" sprite="relic.leech_jar" shine="glow" pool="0" price="150">
    <effect on="kill" if="by_loot" every="5" do="heal" amount="2"/>
  </item>
  <item id="sextons_gloves" relic="true" sprite="relic.sextons_gloves" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="parry" amount="150"/>
  </item>
  <item id="iron_boots" relic="true" sprite="relic.iron_boots" shine="glow" pool="0" price="150">
    <effect on="dodge" do="shoot" projectile="stomp"/>
  </item>
  <item id="thorn_wreath" relic="true" sprite="relic.thorn_wreath" shine="glow" pool="0" price="150">
    <effect on="hurt" do="shoot" projectile="thorn" amount="14" spread_degrees="360"/>
  </item>
  <item id="last_rites" relic="true" sprite="relic.last_rites" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="ransom" amount="50"/>
  </item>
  <item id="silver_tongue" relic="true" sprite="relic.silver_tongue" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="pierce" amount="2"/>
  </item>
  <item id="dowsing_rod" relic="true" sprite="relic.dowsing_rod" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="homing"/>
  </item>
  <item id="bone_rattle" relic="true" sprite="relic.bone_rattle" shine="glow" pool="0" price="150">
    <effect on="kill" every="10" do="drop" item="bone"/>
  </item>
  <item id="salamander" relic="true" sprite="relic.salamander" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="fireproof"/>
    <effect on="kill" every="6" do="shoot" projectile="embers"/>
  </item>
  <item id="spare_chamber" relic="true" sprite="relic.spare_chamber" shine="glow" pool="0" price="150">
    <effect on="kill" if="by_loot" do="load" amount="2"/>
    <effect on="kill" if="by_loot" do="shoot" projectile="spare_round"/>

  </item>
  <item id="echo_shell" relic="true" sprite="relic.echo_shell" shine="glow" pool="0" price="150">
    <effect on="reload" do="shoot" projectile="echo" amount="16" spread_degrees="360"/>
  </item>
  <item id="wisp_jar" relic="true" sprite="relic.wisp_jar" shine="glow" pool="0" price="150">
    <effect on="shot" every="3" do="shoot" projectile="wisp"/>
    <effect on="chest" do="shoot" projectile="wisp" amount="8" spread_degrees="360"/>
  </item>
  <item id="misers_purse" relic="true" sprite="relic.misers_purse" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="miser" amount="35"/>
  </item>
  <item id="long_handle" relic="true" sprite="relic.long_handle" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="gather_reach" amount="60"/>
  </item>
  <item id="heavy_heart" relic="true" sprite="relic.heavy_heart" shine="glow" pool="0" price="150">
    <effect on="held" do="grant" perk="health" amount="40"/>
  </item>

  <projectile id="phantom_coin" sprite="phantom_coin" spins="true" impact="sparkle"
              impact_sound="loot.bounce" bounce_sound="loot.bounce" glow="#46a0ff" speed="5"
              ticks="36" radius="2" damage="18" knock="1.6" homing_degrees="8" as_loot="true"/>
  <projectile id="jack_coin" sprite="phantom_coin" spins="true" impact="sparkle"
              impact_sound="loot.bounce" bounce_sound="loot.bounce" glow="#46a0ff" speed="3"
              ticks="240" radius="2" damage="30" knock="2" homing_degrees="8" bounces="6"
              as_loot="true"/>
  <projectile id="obol" sprite="phantom_coin" spins="true" impact="sparkle"
              impact_sound="loot.bounce" glow="#46a0ff" speed="0" ticks="720" radius="3"
              damage="28" knock="3" pierces="6" as_loot="true">
    <orbit radius="30" degrees="5"/>
  </projectile>
  <projectile id="spare_round" sprite="bullet" glow="#ff962c" speed="5" ticks="45" damage="30"
              knock="2" homing_degrees="20"/>
  <projectile id="echo" sprite="bullet" glow="#46a0ff" speed="6" ticks="36" damage="25" knock="3"
              pierces="1" homing_degrees="3"/>
  <projectile id="thorn" sprite="nail" speed="6" ticks="22" damage="40" knock="4" pierces="2"/>
  <projectile id="shock" speed="0" ticks="1">
    <burst style="shock" radius="26" damage="5" knock="0.8"/>
  </projectile>
  <projectile id="stomp" speed="0" ticks="1">
    <burst style="shock" radius="52" damage="45" knock="5"/>
  </projectile>
  <projectile id="powder_blast" speed="0" ticks="1">
    <burst style="shock" radius="34" damage="25" knock="3"/>
  </projectile>
  <projectile id="lamp_oil" speed="0" ticks="1" impact_sound="oil.splash">
    <oil seconds="1.5" lit="true"/>
  </projectile>
  <projectile id="embers" speed="0" ticks="1" impact_sound="fire.ignite">
    <oil seconds="3" lit="true"/>
  </projectile>
  <projectile id="mist" sprite="mist" glow="#6fbf4a" impact_sound="relic.spark" speed="0" ticks="300">
    <aura radius="44" every_ticks="30" heal="2" damage="15"/>
  </projectile>
</content>
