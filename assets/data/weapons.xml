<content>
  <item id="pistol" sprite="pistol" color="#aebece" shine="sparkle" shadow="14" max_stack="1"
        pool="8">
    <weapon slot="sidearm" projectile="bullet" rounds="10" reload_ticks="50" noise="130"
            held_sprite="pistol.held" muzzle="17" sound="pistol.fire"/>
  </item>
  <projectile id="bullet" sprite="bullet" glow="#ff962c" speed="9" ticks="40" damage="15" knock="2"/>
</content>
