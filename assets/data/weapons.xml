<content>
  <item id="pistol" sprite="pistol" color="#aebece" shine="sparkle" shadow="14" max_stack="1"
        pool="8" sound="take.weapon">
    <weapon slot="sidearm" projectile="bullet" rounds="10" reload_ticks="50" noise="130"
            held_sprite="pistol.held" muzzle="17" sound="pistol.fire"/>
    <volley damage="20"/>
  </item>
  <projectile id="bullet" sprite="bullet" glow="#ff962c" speed="9" ticks="40" damage="15" knock="2"
              ignites="true"/>

  <item id="shotgun" sprite="shotgun" color="#ab8262" shine="sparkle" shadow="18" max_stack="1"
        pool="8" sound="take.weapon">
    <weapon slot="long" projectile="pellet" rounds="4" reload_ticks="70" cooldown_ticks="30"
            pellets="7" spread_degrees="28" recoil="2" noise="180" held_sprite="shotgun.held"
            round_sprite="shell" muzzle="22" sound="shotgun.fire"/>
    <volley damage="25"/>
  </item>
  <projectile id="pellet" sprite="pellet" speed="8" ticks="15" damage="10" knock="3.5"
              ignites="true"/>

  <!-- Nearly silent, so it can pick off sleepers. -->
  <item id="nailgun" sprite="nailgun" color="#7c87a2" shine="sparkle" shadow="18" max_stack="1"
        pool="8" sound="take.weapon">
    <weapon slot="long" projectile="nail" rounds="30" reload_ticks="80" cooldown_ticks="5"
            automatic="true" spread_degrees="7" noise="40" held_sprite="nailgun.held" muzzle="22"
            sound="nailgun.fire"/>
    <volley damage="25"/>
  </item>
  <projectile id="nail" sprite="nail" speed="8" ticks="32" damage="6" knock="0.8"/>

  <item id="grenade" sprite="grenade" color="#6c9e4a" shine="sparkle" shadow="11" max_stack="5"
        pool="16">
    <effect on="used" do="throw" projectile="grenade"/>
  </item>
  <projectile id="grenade" sprite="grenade.flying" spins="true" bounce_sound="grenade.bounce"
              glow="#ff962c" speed="5.5" ticks="70" radius="3">
    <lob rise="3" friction="0.11"/>
    <burst radius="48" damage="60" knock="6"/>
  </projectile>
</content>
