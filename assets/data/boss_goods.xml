<!-- The grave goods that only bosses drop. They are in no loot table. -->
<content>
  <!-- Leaves a row of seals, each of which goes off under the first enemy to tread on it. -->
  <item id="wax_seal" good="true" sprite="good.wax_seal" color="#de3e36" shine="glow" shadow="14"
        sound="take.good" pool="1" price="260">
    <volley style="pierce" damage="20" hits="12" speed="5" ticks="30">
      <emit on="flight" every_ticks="7" projectile="set_seal"/>
    </volley>
  </item>
  <projectile id="set_seal" sprite="good.wax_seal" spins="true" speed="0.01" ticks="210" radius="5"
              as_loot="true">
    <burst style="earth" radius="28" damage="40" knock="1" status="stunned" status_ticks="45"/>
  </projectile>

  <!-- Hatches where it stops, and the brood hunts. -->
  <item id="magpie_egg" good="true" sprite="good.magpie_egg" color="#6ccce8" shine="glow" shadow="14"
        sound="take.good" pool="1" price="260">
    <volley style="pierce" damage="10" hits="12" speed="4.5" ticks="24">
      <emit on="end" projectile="fledgling" amount="6" spread_degrees="360"/>
    </volley>
  </item>
  <projectile id="fledgling" sprite="magpie.parts" spins="true" glow="#46a0ff" impact="puff"
              impact_sound="quill.break" bounce_sound="quill.break" speed="3" ticks="130" radius="4"
              damage="30" knock="1.5" homing_degrees="12" bounces="4" as_loot="true"/>

  <!-- Snaps in two, and the halves mow sideways through the enemy's ranks. -->
  <item id="wishbone" good="true" sprite="good.wishbone" color="#eee4c6" shine="glow" shadow="14"
        sound="take.good" pool="1" price="340">
    <volley style="pierce" damage="30" hits="3" speed="7" ticks="18">
      <emit on="end" projectile="wishbone_half" turn_degrees="90"/>
      <emit on="end" projectile="wishbone_half" turn_degrees="-90"/>
    </volley>
  </item>
  <projectile id="wishbone_half" sprite="good.wishbone.flying" spins="true" impact="sparkle"
              impact_sound="loot.bounce" bounce_sound="loot.bounce" speed="5" ticks="50" radius="10"
              damage="70" knock="3" pierces="12" bounces="2" as_loot="true"/>

  <!-- Drags what it passes along with it, and punches the whole catch at the end. -->
  <item id="gauntlet" good="true" sprite="good.gauntlet" color="#aebece" shine="glow" shadow="14"
        sound="take.good" pool="1" price="340">
    <volley style="pierce" damage="15" hits="12" speed="2.6" ticks="58" radius="6" knock="0">
      <emit on="flight" every_ticks="4" projectile="iron_grip"/>
      <emit on="end" projectile="iron_punch"/>
    </volley>
  </item>
  <projectile id="iron_grip" sprite="puff" impact="puff" impact_sound="relic.spark" speed="0" ticks="2"
              as_loot="true">
    <aura radius="38" every_ticks="1" damage="1" pull="3.4"/>
  </projectile>
  <projectile id="iron_punch" speed="0" ticks="1" as_loot="true">
    <burst style="shock" radius="40" damage="90" knock="9"/>
  </projectile>

  <!-- Parts the crowd: a wave runs out from each side of its path. -->
  <item id="mitre" good="true" sprite="good.mitre" color="#2ac8b4" shine="glow" shadow="14"
        sound="take.good" pool="1" price="600">
    <volley style="pierce" damage="20" hits="12" speed="4.5" ticks="38">
      <emit on="flight" every_ticks="5" projectile="bow_wave" turn_degrees="80"/>
      <emit on="flight" every_ticks="5" projectile="bow_wave" turn_degrees="-80"/>
    </volley>
  </item>
  <projectile id="bow_wave" sprite="wisp" glow="#2ac8b4" impact="splash"
              impact_sound="relic.spark" speed="3" ticks="20" radius="9" damage="18" knock="7"
              pierces="12" as_loot="true"/>

  <!-- Circles its thrower, and shines rays outward like a lighthouse. -->
  <item id="halo" good="true" sprite="good.halo" color="#ffda48" shine="glow" shadow="14"
        sound="take.good" pool="1" price="600">
    <volley style="orbit" damage="10" speed="4" ticks="120">
      <emit on="flight" every_ticks="3" projectile="halo_ray" turn_degrees="-90"/>
    </volley>
  </item>
  <projectile id="halo_ray" sprite="censer_flame" spins="true" glow="#ffda48" impact="sparkle" impact_sound="relic.spark"
              speed="9" ticks="16" radius="4" damage="18" knock="1" pierces="12" as_loot="true"/>
</content>
