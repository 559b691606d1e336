<content>
  <!-- Slow and many: it walks straight at you and lunges. -->
  <enemy id="zombie" hp="30" radius="7" table="zombie"
         body_width="28" body_height="28" body_below="3">
    <move style="chase" speed="0.6"/>
    <attack range="26" warn_ticks="24" ticks="9" recover_ticks="26" cooldown_ticks="20"
            dash_speed="2.2" reach="15" damage="15" knock="3"/>
  </enemy>

  <!-- Hangs back and throws slow skulls, so it must be chased or volleyed. -->
  <enemy id="skeleton" hp="40" radius="7" table="skeleton"
         body_width="28" body_height="28" body_below="3">
    <move style="keep_away" speed="0.8" distance="90"/>
    <attack range="130" warn_ticks="36" ticks="10" recover_ticks="20" cooldown_ticks="100"
            projectile="hex_bolt"/>
  </enemy>
  <projectile id="hex_bolt" sprite="hex_bolt" impact="hex_burst" impact_sound="bolt.burst"
              glow="#ff00aa" speed="2" ticks="130" radius="3" damage="15" knock="2.5"/>

  <!-- Quick and frail: it circles to your flank, then dives. -->
  <enemy id="bat" hp="10" radius="6" mass="0.7" hover="12" table="bat"
         body_width="28" body_height="14" body_below="2">
    <move style="circle" speed="1.4" distance="54"/>
    <attack range="66" warn_ticks="28" ticks="26" recover_ticks="24" cooldown_ticks="110"
            dash_speed="3.4" reach="13" damage="10" knock="2"/>
  </enemy>
</content>
