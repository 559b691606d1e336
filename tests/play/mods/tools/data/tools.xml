<!-- Pins the numbers of the tools, and adds a character for each with no other factors. Load it
     after the kit. -->
<content>
  <tuning>
    <tools ball_damage_share="0.2" ball_kept="0.9" ball_growth="1" ball_knock="7"
           burst_range_share="0.35" ring_radius="24" ring_degrees="5" ring_ticks="15"
           ring_damage_per_piece="0.3" ring_knock="2.5" focus_distance="100"
           armour_gold_share="0.01"/>
  </tuning>

  <character id="bowler"><tool launch="ball"/></character>
  <character id="whirler"><tool shape="ring" launch="focus"/></character>
  <character id="angler"><tool flight="boomerang" damage="0.5"/></character>
  <character id="hoarder" gold_armour="0.4"/>
  <character id="verger" look="verger" gun="nailgun" hp="1.5" run_speed="0.5">
    <tool look="staff" blade="2" gather_reach="2"/>
  </character>
</content>
