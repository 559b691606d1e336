<!-- A grave good joins every pile of the player who carries it. Its <volley> says how it flies, and
     the projectiles that it emits are at the end of this file. -->
<content>
  <item id="crown" good="true" sprite="good.crown" color="#ffda48" shine="glow" shadow="14"
        sound="take.good" pool="1" price="180">
    <volley style="boomerang" damage="35" ticks="26" radius="5"/>
  </item>
  <item id="ash_urn" good="true" sprite="good.ash_urn" color="#aebece" shine="glow" shadow="14"
        sound="take.good" pool="1" price="90">
    <volley damage="20" speed="5">
      <emit on="end" projectile="ash_cloud"/>
    </volley>
  </item>
  <item id="pearls" good="true" sprite="good.pearls" color="#eee4c6" shine="glow" shadow="14"
        sound="take.good" pool="1" price="140">
    <volley damage="15">
      <emit on="end" projectile="pearl" amount="12" spread_degrees="360"/>
    </volley>
  </item>
  <item id="hand_bell" good="true" sprite="good.hand_bell" color="#f4982a" shine="glow" shadow="14"
        sound="take.good" pool="1" price="110">
    <volley style="ricochet" damage="15" hits="3" ticks="45">
      <emit on="hit" projectile="bell_ring"/>
    </volley>
  </item>
  <item id="dentures" good="true" sprite="good.dentures" color="#de3e36" shine="glow" shadow="14"
        sound="take.good" pool="1" price="70">
    <volley style="latch" damage="22" speed="5" ticks="170" status="stunned" status_ticks="30"/>
  </item>
  <item id="idol" good="true" sprite="good.idol" color="#9878cc" shine="glow" shadow="14"
        sound="take.good" pool="1" price="160">
    <volley style="pierce" damage="45" hits="12" speed="3.2" ticks="52" radius="12" knock="9"/>
  </item>
  <item id="candelabrum" good="true" sprite="good.candelabrum" color="#6ccce8" shine="glow" shadow="14"
        sound="take.good" pool="1" price="120">
    <volley style="pierce" damage="15" hits="12" ticks="27">
      <emit on="flight" every_ticks="6" projectile="candle_fire"/>
    </volley>
  </item>
  <item id="mirror" good="true" sprite="good.mirror" color="#c8f6f4" shine="glow" shadow="14"
        sound="take.good" pool="1" price="170">
    <volley damage="15">
      <emit on="launch" projectile="mirror_coin" amount="2" pile_share="0.2" spread_degrees="36"
            turn_degrees="-52"/>
      <emit on="launch" projectile="mirror_coin" amount="2" pile_share="0.2" spread_degrees="36"
            turn_degrees="52"/>
    </volley>
  </item>
  <item id="pocket_watch" good="true" sprite="good.pocket_watch" color="#aedcff" shine="glow" shadow="14"
        sound="take.good" pool="1" price="130">
    <volley damage="15" ticks="18">
      <emit on="end" projectile="stopped_time"/>
    </volley>
  </item>
  <item id="sabre" good="true" sprite="good.sabre" color="#aebece" shine="glow" shadow="14"
        sound="take.good" pool="1" price="150">
    <volley style="pierce" damage="60" hits="12" speed="12" ticks="18" radius="4"
            ignores_guard="true"/>
  </item>
  <item id="music_box" good="true" sprite="good.music_box" color="#a06cd5" shine="glow" shadow="14"
        sound="take.good" pool="1" price="110">
    <volley style="pierce" damage="10" hits="12" ticks="17">
      <emit on="end" projectile="lullaby"/>
    </volley>
  </item>
  <item id="rosary" good="true" sprite="good.rosary" color="#de3e36" shine="glow" shadow="14"
        sound="take.good" pool="1" price="100">
    <volley style="orbit" damage="20" speed="7" ticks="180" radius="6" knock="5"/>
  </item>
  <item id="chalice" good="true" sprite="good.chalice" color="#b4d668" shine="glow" shadow="14"
        sound="take.good" pool="1" price="150">
    <volley style="home" damage="25" ticks="32">
      <emit on="hit" projectile="chalice_mist"/>
    </volley>
  </item>
  <item id="glass_eye" good="true" sprite="good.glass_eye" color="#6ccce8" shine="glow" shadow="14"
        sound="take.good" pool="1" price="80">
    <volley style="ricochet" damage="28" hits="10" speed="7" ticks="90"/>
  </item>
  <item id="snuff_box" good="true" sprite="good.snuff_box" color="#6c9e4a" shine="glow" shadow="14"
        sound="take.good" pool="1" price="120">
    <volley damage="10" speed="5">
      <emit on="end" projectile="snuff_blast"/>
    </volley>
  </item>
  <item id="death_mask" good="true" sprite="good.death_mask" color="#eee4c6" shine="glow" shadow="14"
        sound="take.good" pool="1" price="130">
    <volley style="pierce" damage="15" hits="12" speed="4" ticks="38">
      <emit on="flight" every_ticks="8" projectile="dread"/>
    </volley>
  </item>

  <table id="heirloom">
    <entry item="crown"/>
    <entry item="ash_urn"/>
    <entry item="pearls"/>
    <entry item="hand_bell"/>
    <entry item="dentures"/>
    <entry item="idol"/>
    <entry item="candelabrum"/>
    <entry item="mirror"/>
    <entry item="pocket_watch"/>
    <entry item="sabre"/>
    <entry item="music_box"/>
    <entry item="rosary"/>
    <entry item="chalice"/>
    <entry item="glass_eye"/>
    <entry item="snuff_box"/>
    <entry item="death_mask"/>
  </table>

  <projectile id="ash_cloud" speed="0" ticks="1" as_loot="true">
    <burst style="ash" radius="64" damage="10" knock="1" status="blinded" status_ticks="240"/>
  </projectile>
  <projectile id="pearl" sprite="pearl" spins="true" impact="sparkle" impact_sound="loot.bounce"
              bounce_sound="pearl.bounce" speed="4.5" ticks="50" radius="2" damage="16" knock="1.6"
              bounces="3" as_loot="true"/>
  <projectile id="bell_ring" speed="0" ticks="1" as_loot="true">
    <burst style="chime" radius="48" damage="6" status="stunned" status_ticks="100"/>
  </projectile>
  <projectile id="candle_fire" speed="0" ticks="1" impact_sound="fire.ignite">
    <oil seconds="2.5" lit="true"/>
  </projectile>
  <projectile id="mirror_coin" sprite="phantom_coin" spins="true" impact="sparkle"
              impact_sound="loot.bounce" bounce_sound="loot.bounce" speed="6" ticks="25" radius="2"
              damage="12" knock="1.6" as_loot="true"/>
  <projectile id="stopped_time" sprite="aura.clock" glow="#46a0ff" impact_sound="relic.spark" speed="0"
              ticks="200" as_loot="true">
    <aura radius="64" every_ticks="25" damage="2" status="slowed" status_ticks="60"/>
  </projectile>
  <projectile id="lullaby" sprite="aura.music" glow="#a06cd5" impact_sound="relic.spark" speed="0"
              ticks="130" as_loot="true">
    <aura radius="84" every_ticks="14" damage="1" pull="2.6"/>
  </projectile>
  <projectile id="chalice_mist" sprite="mist" glow="#6fbf4a" impact_sound="relic.spark" speed="0"
              ticks="150">
    <aura radius="44" every_ticks="30" heal="1"/>
  </projectile>
  <projectile id="snuff_blast" speed="0" ticks="1" as_loot="true">
    <burst style="earth" radius="50" damage="60" knock="6"/>
  </projectile>
  <projectile id="dread" sprite="aura.dread" impact_sound="relic.spark" speed="0" ticks="16"
              as_loot="true">
    <aura radius="46" every_ticks="12" damage="1" status="afraid" status_ticks="170"/>
  </projectile>
</content>
