<!-- The curses of sealed tombs, and the hunter who follows them. modes.xml has the tombs' prizes.
     A curse lasts for the rest of its level, and then for `levels` more that have enemies. -->
<content>
  <curse id="frailty" levels="2">
    <modifiers enemy_damage="1.33"/>
  </curse>
  <curse id="vigour" levels="2">
    <modifiers enemy_hp="1.33"/>
  </curse>
  <curse id="haste" levels="2">
    <modifiers enemy_speed="1.25" spawn_rate="1.2"/>
  </curse>
  <curse id="thirst" levels="2">
    <modifiers healing="0.4"/>
  </curse>
  <curse id="gloom" levels="1">
    <modifiers light="0.3" elites="1.5"/>
  </curse>
  <curse id="usury" levels="2">
    <modifiers prices="1.6"/>
  </curse>
  <curse id="mourners">
    <scatter class="enemy" kind="zombie_elite" amount="3" near="origin" least_distance="56"
             most_distance="110"/>
    <scatter class="enemy" kind="skeleton_elite" amount="3" near="origin" least_distance="70"
             most_distance="130"/>
  </curse>
  <curse id="haunting" levels="2">
    <horde rise_distance="200" most_enemies="120">
      <wave kind="ghost" per_minute="7"/>
    </horde>
  </curse>
  <curse id="knell" levels="1">
    <modifiers hunter_delay="0" danger="3"/>
  </curse>

  <table id="tomb_supplies">
    <entry item="health_pack" count="2"/>
    <entry item="shield_pack" count="2"/>
    <entry item="gun_charm" count="2"/>
  </table>

  <!-- Cannot be killed. Losing all his health stuns him. -->
  <enemy id="sexton" hp="1000" undying_ticks="150" undying_gain="0.15" radius="8" mass="10" glow="#ff962c"
         body_width="44" body_height="48" body_below="3">
    <move style="chase" speed="1.2" stride="22"/>
    <attack range="64" warn_ticks="30" ticks="16" recover_ticks="24" cooldown_ticks="20"
            dash_speed="4" reach="22" damage="20" knock="6"/>
    <attack range="200" warn_ticks="24" ticks="50" recover_ticks="10" cooldown_ticks="30"
            projectile="boss_mark" repeat_ticks="24"/>
    <attack range="260" warn_ticks="30" ticks="10" recover_ticks="10" cooldown_ticks="20">
      <summon kind="hound" count="2" most="6"/>
    </attack>
  </enemy>
</content>
