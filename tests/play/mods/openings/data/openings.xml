<!-- Bosses that each have one of the behaviours in docs/modding/bosses.md, and stand still. -->
<content>
  <enemy id="jumper" look="zombie" boss="true" hp="1000">
    <attack range="400" warn_ticks="20" ticks="30" cooldown_ticks="0" recover_ticks="500">
      <leap radius="30" damage="10"/>
    </attack>
  </enemy>
  <enemy id="glutton" look="magpie" boss="true" hp="1000">
    <guard weapons="0" volley="0"/>
    <gorge reach="30" least_pieces="3" bite_ticks="20" least_ticks="30" most_ticks="200"
           most_stacks="3"/>
    <attack range="400" warn_ticks="20" ticks="10" cooldown_ticks="200">
      <leap for_gold="true" radius="10"/>
    </attack>
  </enemy>
  <enemy id="shield" look="effigy" boss="true" hp="1000">
    <guard weapons="0" volley="0" behind="1"/>
    <reflect projectile="slow_shot" warn_ticks="30" most_shots="3" spread_degrees="30"/>
    <attack range="400" warn_ticks="20" recover_ticks="500"/>
  </enemy>
  <projectile id="slow_shot" speed="0.5" ticks="200"/>
  <enemy id="weigher" look="zombie" boss="true" hp="1000">
    <guard weapons="0" volley="0"/>
    <scales stun_ticks="60"/>
    <attack range="400" warn_ticks="20" recover_ticks="5" cooldown_ticks="100"/>
  </enemy>
  <enemy id="splitter" look="zombie" boss="true" hp="1000">
    <attack range="400" warn_ticks="20" ticks="20" recover_ticks="500" projectile="slow_mark"
            repeat_ticks="5" advance="30"/>
  </enemy>
  <projectile id="slow_mark" speed="0" ticks="200"><burst radius="5" style="earth"/></projectile>
  <enemy id="changer" look="zombie" boss="true" hp="40">
    <phase below="0.75"/>
    <attack range="400" warn_ticks="20" cooldown_ticks="20"/>
    <attack until_phase="0" range="400" warn_ticks="20" cooldown_ticks="20" projectile="slow_shot"/>
  </enemy>
  <enemy id="piggy_bank" look="angel" boss="true" hp="10" entrance_ticks="60">
    <geyser gold="777" item="crown" burst_ticks="20" pour_ticks="30"/>
  </enemy>
  <enemy id="beadle" look="zombie" hp="10" undying_ticks="30" undying_gain="0.5"/>

  <!-- The game's bosses, with little health, so that the bot's fights are short. -->
  <enemy id="magpie" like="magpie" hp="6000"/>
  <enemy id="effigy" like="effigy" hp="3000"/>
  <enemy id="angel" like="angel" hp="3000"/>
</content>
