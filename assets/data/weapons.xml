<content>
  <item id="pistol" sprite="pistol" color="#aebece" shine="sparkle" shadow="14" max_stack="1"
        pool="8" price="40" sound="take.weapon">
    <weapon slot="sidearm" projectile="bullet" rounds="10" reload_ticks="50" noise="130"
            held_sprite="pistol.held" muzzle="17" sound="pistol.fire"/>
    <volley damage="20"/>
  </item>
  <projectile id="bullet" sprite="bullet" glow="#ff962c" speed="9" ticks="40" damage="15" knock="2"
              ignites="true"/>

  <item id="shotgun" sprite="shotgun" color="#ab8262" shine="sparkle" shadow="18" max_stack="1"
        pool="8" price="110" sound="take.weapon">
    <weapon slot="long" projectile="pellet" rounds="4" reload_ticks="70" cooldown_ticks="30"
            pellets="7" spread_degrees="28" recoil="2" noise="180" held_sprite="shotgun.held"
            round_sprite="shell" muzzle="22" sound="shotgun.fire"/>
    <volley damage="25"/>
  </item>
  <projectile id="pellet" sprite="pellet" speed="8" ticks="15" damage="10" knock="3.5"
              ignites="true"/>

  <!-- Nearly silent, so it can kill sleeping enemies without waking others. -->
  <item id="nailgun" sprite="nailgun" color="#7c87a2" shine="sparkle" shadow="18" max_stack="1"
        pool="8" price="110" sound="take.weapon">
    <weapon slot="long" projectile="nail" rounds="30" reload_ticks="80" cooldown_ticks="5"
            automatic="true" spread_degrees="7" noise="40" held_sprite="nailgun.held" muzzle="22"
            sound="nailgun.fire"/>
    <volley damage="25"/>
  </item>
  <projectile id="nail" sprite="nail" speed="8" ticks="32" damage="9" knock="0.8" pierces="1"/>

  <!-- Its bullets bounce off walls, and then count as `banked` against a <guard>. -->
  <item id="skipper" sprite="skipper" color="#c8f6f4" shine="sparkle" shadow="16" max_stack="1"
        pool="4" price="100" sound="take.weapon">
    <weapon slot="sidearm" projectile="skip_shot" rounds="6" reload_ticks="55" cooldown_ticks="14"
            recoil="0.6" noise="150" held_sprite="skipper.held" muzzle="18" sound="skipper.fire"/>
    <volley damage="20"/>
  </item>
  <projectile id="skip_shot" sprite="skip_shot" bounce_sound="volley.bank" glow="#aedcff" speed="7"
              ticks="70" radius="2" damage="22" knock="2.5" bounces="3" ignites="true"/>

  <!-- Fires slow homing flames, so the player can concentrate on dodging. They pierce one enemy,
       because many of them chase the same target and would otherwise be wasted. -->
  <item id="wisp_lantern" sprite="wisp_lantern" color="#6ccce8" shine="glow" shadow="10"
        max_stack="1" pool="4" price="120" sound="take.weapon">
    <weapon slot="sidearm" projectile="wisp" rounds="16" reload_ticks="60" cooldown_ticks="12"
            automatic="true" spread_degrees="70" noise="50" held_sprite="wisp_lantern.held"
            round_sprite="round.wisp" muzzle="15" sound="wisp_lantern.fire" powder="false"/>
    <volley damage="20"/>
  </item>
  <projectile id="wisp" sprite="wisp" spins="true" impact="sparkle" impact_sound="bolt.burst"
              glow="#46a0ff" speed="3" ticks="110" radius="3" damage="19" knock="1"
              homing_degrees="9" pierces="1"/>

  <!-- Slow and quiet. One bolt pierces a row of enemies. -->
  <item id="crossbow" sprite="crossbow" color="#ab8262" shine="sparkle" shadow="18" max_stack="1"
        pool="4" price="130" sound="take.weapon">
    <weapon slot="long" projectile="bolt" rounds="5" reload_ticks="60" cooldown_ticks="34"
            recoil="1" noise="20" held_sprite="crossbow.held" round_sprite="round.bolt" muzzle="22"
            sound="crossbow.fire" powder="false"/>
    <volley damage="25"/>
  </item>
  <projectile id="bolt" sprite="bolt" speed="11" ticks="36" radius="2" damage="40" knock="4"
              pierces="6"/>

  <!-- A short, wide spray of fire that pierces several enemies. -->
  <item id="censer" sprite="censer" color="#f4982a" shine="glow" shadow="12" max_stack="1"
        pool="4" price="130" sound="take.weapon">
    <weapon slot="long" projectile="censer_flame" rounds="40" reload_ticks="80" cooldown_ticks="4"
            automatic="true" spread_degrees="26" noise="90" held_sprite="censer.held"
            round_sprite="round.ember" muzzle="27" sound="censer.fire" powder="false"/>
    <volley damage="25"/>
  </item>
  <projectile id="censer_flame" sprite="censer_flame" impact="puff" impact_sound="relic.spark"
              glow="#ff962c" speed="3.6" ticks="22" radius="5" damage="8" knock="0.4" pierces="3"
              ignites="true"/>

  <!-- Lobs a shell over nearby enemies to the aim point. -->
  <item id="mortar" sprite="mortar" color="#eee4c6" shine="sparkle" shadow="18" max_stack="1"
        pool="4" price="150" sound="take.weapon">
    <weapon slot="long" projectile="mortar_shell" rounds="4" reload_ticks="70" cooldown_ticks="44"
            recoil="2.5" noise="180" held_sprite="mortar.held" round_sprite="round.skull"
            muzzle="22" sound="mortar.fire" powder="false"/>
    <volley damage="25"/>
  </item>
  <projectile id="mortar_shell" sprite="mortar_shell" spins="true" bounce_sound="grenade.bounce"
              glow="#ff962c" speed="9" ticks="32" radius="3">
    <lob rise="3.4" friction="0.26"/>
    <burst radius="44" damage="65" knock="5"/>
  </projectile>

  <item id="grenade" sprite="grenade" color="#6c9e4a" shine="sparkle" shadow="11" max_stack="5"
        pool="16" price="20">
    <effect on="used" do="throw" projectile="grenade"/>
  </item>
  <projectile id="grenade" sprite="grenade.flying" spins="true" bounce_sound="grenade.bounce"
              glow="#ff962c" speed="5.5" ticks="70" radius="3">
    <lob rise="3" friction="0.11"/>
    <burst radius="48" damage="60" knock="6"/>
  </projectile>
</content>
