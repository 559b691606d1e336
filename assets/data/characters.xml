<!-- Each number is a factor on tuning.xml. See docs/modding/characters.md. -->
<content>
  <character id="gravedigger"/>

  <!-- Packs the pile into one ball, which bowls through a row and then bursts. -->
  <character id="croquet" look="croquet" gun="skipper" hp="0.9" run_speed="1.08">
    <tool look="mallet" launch="ball" range="0.9" wave_arc="0.4" blade="2"/>
  </character>

  <!-- Holds the pile in a ring that hurts and stops shots, and flings it at one point. -->
  <character id="medium" look="medium" gun="wisp_lantern" hp="0.6">
    <tool look="planchette" shape="ring" launch="focus" damage="0.75" wave_arc="0.4" blade="0.6"
          gather_reach="1.3" draw_rate="0.8"/>
  </character>

  <!-- The wallet absorbs a third of each hit, and volleyed treasure comes back. -->
  <character id="miser" look="miser" gun="nailgun" hp="0.55" run_speed="0.94" gold_armour="0.34">
    <tool look="cane" flight="boomerang" damage="0.33" range="0.7" shockwaves="0.8" wave_arc="0.7"/>
  </character>
</content>
