<!-- A relic is an item that all the players keep until the end of the run. Its effects never use it
     up, and those with rank="2" begin when it is taken again. The projectiles that relics shoot are
     at the end of this file. One with speed="0" and ticks="1" ends at once, so only its burst or oil
     has any effect. -->
<content>
  <!-- Bank shots. -->
  <item id="split_penny" relic="true" family="bank" rarity="uncommon" price="170"
        sprite="relic.split_penny" shine="glow" pool="0">
    <effect on="bank" most_per_tick="12" do="shoot" projectile="phantom_coin" amount="2"
            spread_degrees="80"/>
    <effect rank="2" on="kill" if="banked" do="shoot" projectile="phantom_coin" amount="4"
            spread_degrees="360"/>
  </item>
  <item id="funeral_bell" relic="true" family="bank" price="150" sprite="relic.funeral_bell"
        shine="glow" pool="0">
    <effect on="bounce" most_per_tick="24" do="shoot" projectile="shock"/>
    <effect rank="2" on="bank" every="20" cooldown_ticks="30" do="shoot" projectile="toll"/>
  </item>
  <item id="sextons_gloves" relic="true" family="bank" rarity="uncommon" price="170"
        sprite="relic.sextons_gloves" shine="glow" pool="0">
    <effect on="held" do="grant" perk="parry" amount="150"/>
    <effect rank="2" on="held" do="grant" perk="parry" amount="150"/>
    <effect rank="2" on="parry" do="shield" amount="2"/>
  </item>
  <item id="echo_shell" relic="true" family="bank" price="150" sprite="relic.echo_shell"
        shine="glow" pool="0">
    <effect on="reload" do="shoot" projectile="echo" amount="16" spread_degrees="360"/>
    <effect rank="2" on="swing" least_pieces="50" do="shoot" projectile="echo" amount="16"
            spread_degrees="360"/>
  </item>
  <item id="boundary_stone" relic="true" family="bank" price="150" sprite="relic.boundary_stone"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="rebound" amount="50"/>
    <effect rank="2" on="held" do="grant" perk="rebound" amount="50"/>
  </item>
  <item id="billiard_chalk" relic="true" family="bank" price="150" sprite="relic.billiard_chalk"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="bank_damage" amount="80"/>
    <effect rank="2" on="kill" if="banked" cooldown_ticks="60" do="shoot" projectile="chalk_dust"/>
  </item>
  <item id="door_knocker" relic="true" family="bank" price="150" sprite="relic.door_knocker"
        shine="glow" pool="0">
    <effect on="hit" if="banked" do="afflict" status="stunned" status_ticks="60"/>
    <effect on="held" do="grant" perk="stunned_damage" amount="25"/>
    <effect rank="2" on="kill" if="banked" do="afflict" status="stunned" status_ticks="60"
            radius="44"/>
  </item>
  <item id="set_square" relic="true" family="bank" rarity="uncommon" price="170"
        sprite="relic.set_square" shine="glow" pool="0">
    <effect on="held" do="grant" perk="bank_aim"/>
    <effect rank="2" on="held" do="grant" perk="pierce" amount="1"/>
    <effect rank="2" on="held" do="grant" perk="bank_damage" amount="25"/>
  </item>
  <item id="cue_skull" relic="true" family="bank" rarity="rare" price="200"
        sprite="relic.cue_skull" shine="glow" pool="0">
    <effect on="held" do="grant" perk="carom"/>
    <effect rank="2" on="kill" if="banked" most_per_tick="6" do="shoot" projectile="carom_shock"/>
  </item>
  <item id="cracked_mirror" relic="true" family="bank" rarity="uncommon" cursed="true" price="120"
        sprite="relic.cracked_mirror" shine="glow" pool="0">
    <effect on="held" do="grant" perk="rebound" amount="100"/>
    <effect on="held" do="grant" perk="bank_damage" amount="100"/>
    <effect on="held" do="grant" perk="loot_damage" amount="-40"/>
    <effect rank="2" on="held" do="grant" perk="loot_damage" amount="25"/>
    <effect rank="2" on="held" do="grant" perk="bank_damage" amount="-25"/>
  </item>

  <!-- Dragging with the lodestone. -->
  <item id="widows_mite" relic="true" family="drag" price="150" sprite="relic.widows_mite"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="caltrops" amount="15"/>
    <effect rank="2" on="held" do="grant" perk="caltrops" amount="15"/>
  </item>
  <item id="long_handle" relic="true" family="drag" price="150" sprite="relic.long_handle"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="gather_reach" amount="60"/>
    <effect rank="2" on="held" do="grant" perk="gather_reach" amount="40"/>
    <effect rank="2" on="held" do="grant" perk="pile_speed" amount="15"/>
  </item>
  <item id="magpie_feather" relic="true" family="drag" rarity="uncommon" price="170"
        sprite="relic.magpie_feather" shine="glow" pool="0">
    <effect on="held" do="grant" perk="dodge_scoop"/>
    <effect on="dodge" do="shoot" projectile="phantom_coin" amount="6" spread_degrees="360"/>
    <effect rank="2" on="dodge" do="charge" amount="40"/>
  </item>
  <item id="iron_boots" relic="true" family="drag" price="150" sprite="relic.iron_boots"
        shine="glow" pool="0">
    <effect on="dodge" do="shoot" projectile="stomp"/>
    <effect rank="2" on="tick" if="recalling" cooldown_ticks="180" do="shoot" projectile="stomp"/>
  </item>
  <item id="ball_and_chain" relic="true" family="drag" price="150" sprite="relic.ball_and_chain"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="drag_damage" amount="100"/>
    <effect rank="2" on="hit" if="dragged" do="afflict" status="stunned" status_ticks="60"/>
  </item>
  <item id="horseshoe" relic="true" family="drag" price="150" sprite="relic.horseshoe"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="drag_speed" amount="35"/>
    <effect on="kill" if="dragged" do="charge" amount="30"/>
    <effect rank="2" on="kill" if="dragged" do="shield"/>
  </item>
  <item id="dredging_net" relic="true" family="drag" rarity="uncommon" price="170"
        sprite="relic.dredging_net" shine="glow" pool="0">
    <effect on="held" do="grant" perk="drag_net" amount="12"/>
    <effect on="hit" if="dragged" do="afflict" status="slowed" status_ticks="120"/>
    <effect rank="2" on="held" do="grant" perk="drag_net" amount="12"/>
    <effect rank="2" on="kill" if="dragged" do="afflict" status="slowed" status_ticks="120"
            radius="48"/>
  </item>
  <item id="leyden_jar" relic="true" family="drag" rarity="uncommon" price="170"
        sprite="relic.leyden_jar" shine="glow" pool="0">
    <effect on="recall" every="12" cooldown_ticks="5" do="shoot" projectile="spark"/>
    <effect rank="2" on="kill" if="dragged" most_per_tick="4" do="shoot" projectile="spark"
            amount="3" spread_degrees="360"/>
  </item>
  <item id="dead_letter" relic="true" family="drag" rarity="rare" price="200"
        sprite="relic.dead_letter" shine="glow" pool="0">
    <effect on="catch" every="3" most_per_tick="4" do="shoot" projectile="phantom_coin"/>
    <effect rank="2" on="catch" every="25" do="shoot" projectile="parcel"/>
  </item>
  <item id="millstone" relic="true" family="drag" rarity="uncommon" cursed="true" price="120"
        sprite="relic.millstone" shine="glow" pool="0">
    <effect on="tick" if="recalling" cooldown_ticks="20" do="shoot" projectile="grind"/>
    <effect on="held" do="grant" perk="drag_speed" amount="-50"/>
    <effect rank="2" on="held" do="grant" perk="drag_speed" amount="30"/>
  </item>

  <!-- Bones. -->
  <item id="bone_rattle" relic="true" family="bones" price="150" sprite="relic.bone_rattle"
        shine="glow" pool="0">
    <effect on="kill" every="10" do="drop" item="bone"/>
    <effect rank="2" on="kill" with="bone" do="afflict" status="afraid" status_ticks="120"
            radius="48"/>
  </item>
  <item id="dowsing_rod" relic="true" family="bones" rarity="uncommon" price="170"
        sprite="relic.dowsing_rod" shine="glow" pool="0">
    <effect on="held" do="grant" perk="homing"/>
    <effect rank="2" on="dig" do="drop" item="goblet"/>
    <effect rank="2" on="dig" do="launch" item="bone" amount="8" spread_degrees="360"/>
  </item>
  <item id="thorn_wreath" relic="true" family="bones" price="150" sprite="relic.thorn_wreath"
        shine="glow" pool="0">
    <effect on="hurt" do="shoot" projectile="thorn" amount="14" spread_degrees="360"/>
    <effect rank="2" on="kill" with="bone" most_per_tick="3" do="shoot" projectile="thorn"
            amount="4" spread_degrees="360"/>
  </item>
  <item id="leech_jar" relic="true" family="bones" rarity="uncommon" price="170"
        sprite="relic.leech_jar" shine="glow" pool="0">
    <effect on="kill" if="by_loot" every="5" do="heal" amount="2"/>
    <effect rank="2" on="kill" with="bone" every="2" do="heal"/>
  </item>
  <item id="ossuary_key" relic="true" family="bones" price="150" sprite="relic.ossuary_key"
        shine="glow" pool="0">
    <effect on="swing" least_pieces="10" do="launch" item="bone" amount="5" spread_degrees="70"
            most_nearby="40"/>
    <effect rank="2" on="swing" least_pieces="50" do="launch" item="bone" amount="10"
            spread_degrees="140" most_nearby="60"/>
  </item>
  <item id="gold_tooth" relic="true" family="bones" price="150" sprite="relic.gold_tooth"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="kill_gold" amount="25" with="bone"/>
    <effect on="chest" do="launch" item="bone" amount="6" spread_degrees="360"/>
    <effect rank="2" on="held" do="grant" perk="loot_damage" amount="60" with="bone"/>
  </item>
  <item id="spare_ribs" relic="true" family="bones" price="150" sprite="relic.spare_ribs"
        shine="glow" pool="0">
    <effect on="hurt" do="launch" item="bone" amount="8" spread_degrees="360" most_nearby="60"/>
    <effect on="kill" with="bone" do="shield"/>
    <effect rank="2" on="dodge" do="launch" item="bone" amount="2" spread_degrees="360"
            most_nearby="20"/>
  </item>
  <item id="bone_saw" relic="true" family="bones" rarity="uncommon" price="170"
        sprite="relic.bone_saw" shine="glow" pool="0">
    <effect on="hit" with="bone" most_per_tick="3" do="shoot" projectile="splinter" amount="3"
            spread_degrees="100"/>
    <effect on="kill" if="by_loot" every="4" do="launch" item="bone" most_nearby="10"/>
    <effect rank="2" on="held" do="grant" perk="pierce" amount="2" with="bone"/>
  </item>
  <item id="bone_flute" relic="true" family="bones" rarity="rare" price="200"
        sprite="relic.bone_flute" shine="glow" pool="0">
    <effect on="tick" every="20" do="fling" item="bone" radius="150"/>
    <effect on="tick" every="120" do="drop" item="bone" most_nearby="4"/>
    <effect rank="2" on="tick" every="20" do="fling" item="bone" amount="2" radius="150"/>
  </item>
  <item id="paupers_shroud" relic="true" family="bones" rarity="uncommon" cursed="true"
        price="120" sprite="relic.paupers_shroud" shine="glow" pool="0">
    <effect on="kill" most_per_tick="6" do="launch" item="bone" most_nearby="60"/>
    <effect on="held" do="grant" perk="loot_damage" amount="-30"/>
    <effect on="held" do="grant" perk="loot_damage" amount="130" with="bone"/>
    <effect rank="2" on="held" do="grant" perk="loot_damage" amount="20"/>
    <effect rank="2" on="held" do="grant" perk="loot_damage" amount="-20" with="bone"/>
  </item>

  <!-- Hoarding. -->
  <item id="misers_purse" relic="true" family="hoard" price="150" sprite="relic.misers_purse"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="miser" amount="35"/>
    <effect rank="2" on="held" do="grant" perk="wealth_damage" amount="8"/>
  </item>
  <item id="charons_obol" relic="true" family="hoard" rarity="uncommon" price="170"
        sprite="relic.charons_obol" shine="glow" pool="0">
    <effect on="gold" every="10" do="shoot" projectile="obol"/>
    <effect rank="2" on="catch" every="40" do="shoot" projectile="obol"/>
  </item>
  <item id="last_rites" relic="true" family="hoard" rarity="rare" price="200"
        sprite="relic.last_rites" shine="glow" pool="0">
    <effect on="held" do="grant" perk="ransom" amount="50"/>
    <effect rank="2" on="ransom" do="heal" amount="40"/>
    <effect rank="2" on="ransom" do="shoot" projectile="absolution"/>
  </item>
  <item id="jack_in_the_box" relic="true" family="hoard" price="150"
        sprite="relic.jack_in_the_box" shine="glow" pool="0">
    <effect on="held" do="grant" perk="eager_chests" amount="240"/>
    <effect on="chest" do="shoot" projectile="jack_coin" amount="16" spread_degrees="360"/>
    <effect rank="2" on="dig" do="shoot" projectile="jack_coin" amount="16" spread_degrees="360"/>
    <effect rank="2" on="kill" every="40" do="shoot" projectile="jack_coin" amount="16"
            spread_degrees="360"/>
  </item>
  <item id="greased_palm" relic="true" family="hoard" price="150" sprite="relic.greased_palm"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="draw_rate" amount="40"/>
    <effect rank="2" on="held" do="grant" perk="draw_rate" amount="20"/>
    <effect rank="2" on="held" do="grant" perk="pile_speed" amount="25"/>
  </item>
  <item id="strongbox" relic="true" family="hoard" price="150" sprite="relic.strongbox"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="steady_pile"/>
    <effect rank="2" on="swing" least_pieces="75" cooldown_ticks="120" do="shield" amount="3"/>
  </item>
  <item id="passbook" relic="true" family="hoard" rarity="uncommon" price="170"
        sprite="relic.passbook" shine="glow" pool="0">
    <effect on="chest" do="interest" amount="4" most_gold="40"/>
    <effect rank="2" on="dig" do="interest" amount="4" most_gold="40"/>
  </item>
  <item id="hallmark" relic="true" family="hoard" rarity="uncommon" price="170"
        sprite="relic.hallmark" shine="glow" pool="0">
    <effect on="held" do="grant" perk="most_worth" amount="2"/>
    <effect on="held" do="grant" perk="worth_damage" amount="40"/>
    <effect rank="2" on="held" do="grant" perk="most_worth" amount="2"/>
    <effect rank="2" on="held" do="grant" perk="worth_damage" amount="20"/>
  </item>
  <item id="midas_finger" relic="true" family="hoard" rarity="rare" price="200"
        sprite="relic.midas_finger" shine="glow" pool="0">
    <effect on="swing" least_pieces="100" cooldown_ticks="180" do="shoot" projectile="midas_touch"/>
    <effect on="held" do="grant" perk="stunned_damage" amount="30"/>
    <effect rank="2" on="hit" with="goblet" do="afflict" status="stunned" status_ticks="120"/>
  </item>
  <item id="blood_money" relic="true" family="hoard" rarity="uncommon" cursed="true" price="120"
        sprite="relic.blood_money" shine="glow" pool="0">
    <effect on="held" do="grant" perk="bounty" amount="75"/>
    <effect on="held" do="grant" perk="damage_taken" amount="30"/>
    <effect rank="2" on="gold" every="40" cooldown_ticks="60" do="heal" amount="2"/>
  </item>

  <!-- Fire. -->
  <item id="salamander" relic="true" family="fire" rarity="uncommon" price="170"
        sprite="relic.salamander" shine="glow" pool="0">
    <effect on="held" do="grant" perk="fireproof"/>
    <effect on="kill" every="6" do="shoot" projectile="embers"/>
    <effect rank="2" on="dodge" do="shoot" projectile="embers"/>
  </item>
  <item id="black_powder" relic="true" family="fire" rarity="rare" price="200"
        sprite="relic.black_powder" shine="glow" pool="0">
    <effect on="kill" if="by_loot" do="shoot" projectile="powder_blast"/>
    <effect rank="2" on="kill" if="by_loot" do="ignite" amount="120" radius="34"/>
  </item>
  <item id="wisp_jar" relic="true" family="fire" price="150" sprite="relic.wisp_jar" shine="glow"
        pool="0">
    <effect on="shot" every="3" do="shoot" projectile="wisp"/>
    <effect on="chest" do="shoot" projectile="wisp" amount="8" spread_degrees="360"/>
    <effect rank="2" on="kill" if="burning" most_per_tick="4" do="shoot" projectile="wisp"/>
  </item>
  <item id="leaky_lamp" relic="true" family="fire" price="150" sprite="relic.leaky_lamp"
        shine="glow" pool="0">
    <effect on="recall" every="45" most_per_tick="1" do="shoot" projectile="lamp_oil"/>
    <effect rank="2" on="hit" if="dragged" do="ignite" amount="180"/>
  </item>
  <item id="tinderbox" relic="true" family="fire" price="150" sprite="relic.tinderbox"
        shine="glow" pool="0">
    <effect on="hit" if="by_loot" every="2" do="ignite" amount="180"/>
    <effect rank="2" on="shot" every="3" do="shoot" projectile="coal"/>
  </item>
  <item id="coal_scuttle" relic="true" family="fire" price="150" sprite="relic.coal_scuttle"
        shine="glow" pool="0">
    <effect on="swing" cooldown_ticks="45" do="shoot" projectile="coal" amount="5"
            spread_degrees="70"/>
    <effect rank="2" on="swing" least_pieces="50" do="shoot" projectile="coal" amount="12"
            spread_degrees="360"/>
  </item>
  <item id="bellows" relic="true" family="fire" rarity="uncommon" price="170"
        sprite="relic.bellows" shine="glow" pool="0">
    <effect on="dodge" do="shoot" projectile="flare"/>
    <effect on="dodge" do="ignite" amount="180" radius="56"/>
    <effect on="held" do="grant" perk="burning_damage" amount="40"/>
    <effect rank="2" on="held" do="grant" perk="flame_damage" amount="75"/>
  </item>
  <item id="funeral_pyre" relic="true" family="fire" rarity="uncommon" price="170"
        sprite="relic.funeral_pyre" shine="glow" pool="0">
    <effect on="kill" if="burning" most_per_tick="3" do="shoot" projectile="coal" amount="5"
            spread_degrees="360"/>
    <effect on="kill" every="8" do="ignite" amount="180" radius="48"/>
    <effect rank="2" on="kill" if="burning" every="3" do="shoot" projectile="embers"/>
  </item>
  <item id="corpse_candle" relic="true" family="fire" rarity="rare" price="200"
        sprite="relic.corpse_candle" shine="glow" pool="0">
    <effect on="tick" cooldown_ticks="300" do="shoot" projectile="corpse_light" amount="2"
            spread_degrees="360"/>
    <effect rank="2" on="tick" cooldown_ticks="300" do="shoot" projectile="far_corpse_light"
            amount="2" spread_degrees="360"/>
  </item>
  <item id="brimstone" relic="true" family="fire" rarity="uncommon" cursed="true" price="120"
        sprite="relic.brimstone" shine="glow" pool="0">
    <effect on="hit" do="ignite" amount="180"/>
    <effect on="held" do="grant" perk="flame_damage" amount="100"/>
    <effect on="held" do="grant" perk="healing" amount="-50"/>
    <effect rank="2" on="held" do="grant" perk="healing" amount="30"/>
  </item>

  <!-- In no family. -->
  <item id="heavy_heart" relic="true" price="150" sprite="relic.heavy_heart" shine="glow" pool="0">
    <effect on="held" do="grant" perk="health" amount="40"/>
    <effect rank="2" on="held" do="grant" perk="health" amount="30"/>
  </item>
  <item id="mourning_veil" relic="true" price="150" sprite="relic.mourning_veil" shine="glow"
        pool="0">
    <effect on="heal" do="shoot" projectile="mist"/>
    <effect on="chest" every="5" do="drop" item="potion"/>
    <effect rank="2" on="kill" every="60" do="shoot" projectile="mist"/>
  </item>
  <item id="spare_chamber" relic="true" price="150" sprite="relic.spare_chamber" shine="glow"
        pool="0">
    <effect on="kill" if="by_loot" do="load" amount="2"/>
    <effect on="kill" if="by_loot" do="shoot" projectile="spare_round"/>
    <effect rank="2" on="held" do="grant" perk="gun_damage" amount="40"/>
  </item>
  <item id="silver_tongue" relic="true" rarity="uncommon" price="170" sprite="relic.silver_tongue"
        shine="glow" pool="0">
    <effect on="held" do="grant" perk="pierce" amount="2"/>
    <effect rank="2" on="held" do="grant" perk="pierce" amount="2"/>
    <effect rank="2" on="held" do="grant" perk="loot_damage" amount="10"/>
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
  <projectile id="toll" speed="0" ticks="1" as_loot="true">
    <burst style="chime" radius="56" damage="5" status="stunned" status_ticks="75"/>
  </projectile>
  <projectile id="chalk_dust" speed="0" ticks="1" as_loot="true">
    <burst style="ash" radius="48" damage="5" status="blinded" status_ticks="150"/>
  </projectile>
  <projectile id="carom_shock" speed="0" ticks="1" as_loot="true">
    <burst style="shock" radius="30" damage="18" knock="3"/>
  </projectile>
  <projectile id="spark" sprite="spark" spins="true" impact="sparkle" impact_sound="relic.spark"
              glow="#46a0ff" speed="6" ticks="24" radius="3" damage="20" knock="1" pierces="1"
              homing_degrees="40" as_loot="true"/>
  <projectile id="parcel" sprite="parcel" spins="true" speed="5" ticks="30" radius="4" damage="10"
              homing_degrees="6" as_loot="true">
    <burst style="shock" radius="34" damage="40" knock="4"/>
  </projectile>
  <projectile id="grind" speed="0" ticks="1" as_loot="true">
    <burst style="shock" radius="56" damage="28" knock="2"/>
  </projectile>
  <projectile id="splinter" sprite="splinter" impact="puff" impact_sound="loot.bounce" speed="5"
              ticks="16" radius="2" damage="12" knock="1" pierces="1" as_loot="true"/>
  <projectile id="absolution" speed="0" ticks="1">
    <burst style="chime" radius="120" damage="120" knock="8"/>
  </projectile>
  <projectile id="midas_touch" speed="0" ticks="1" as_loot="true">
    <burst style="chime" radius="130" damage="1" status="stunned" status_ticks="75"/>
  </projectile>
  <projectile id="coal" sprite="coal" spins="true" impact="puff" impact_sound="relic.spark"
              glow="#ff962c" speed="4" ticks="26" radius="3" damage="5" knock="0.5" as_loot="true"
              burn_ticks="180"/>
  <projectile id="flare" speed="0" ticks="1">
    <burst style="shock" radius="56" damage="1"/>
  </projectile>
  <projectile id="corpse_light" sprite="corpse_light" spins="true" impact="puff"
              impact_sound="relic.spark" glow="#ff962c" speed="0" ticks="300" radius="5" damage="8"
              knock="1.5" pierces="12" as_loot="true" burn_ticks="180">
    <orbit radius="40" degrees="3.6"/>
  </projectile>
  <projectile id="far_corpse_light" sprite="corpse_light" spins="true" impact="puff"
              impact_sound="relic.spark" glow="#ff962c" speed="0" ticks="300" radius="5" damage="8"
              knock="1.5" pierces="12" as_loot="true" burn_ticks="180">
    <orbit radius="68" degrees="2.4"/>
  </projectile>
</content>
