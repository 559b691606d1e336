<!-- Written by tools/make-art. -->
<sprites image="angel.png">
  <sprite id="angel.idle.side" x="0" y="0" width="74" height="74" anchor_x="37" anchor_y="72" frames="4" frame_ms="320"/>
  <sprite id="angel.move.side" x="296" y="0" width="78" height="75" anchor_x="39" anchor_y="73" frames="4" frame_ms="170"/>
  <sprite id="angel.warn.side" x="608" y="0" width="70" height="77" anchor_x="35" anchor_y="75" frames="2" frame_ms="90"/>
  <sprite id="angel.attack.side" x="748" y="0" width="78" height="71" anchor_x="39" anchor_y="69" frames="2" frame_ms="130" loops="false"/>
  <sprite id="angel.cast.side" x="904" y="0" width="76" height="77" anchor_x="38" anchor_y="75" frames="6" frame_ms="90"/>
  <sprite id="angel.hurt.side" x="1360" y="0" width="78" height="75" anchor_x="39" anchor_y="73"/>
  <sprite id="angel.stunned.side" x="1438" y="0" width="78" height="63" anchor_x="39" anchor_y="60" frames="2" frame_ms="280"/>
  <sprite id="angel.idle.down" x="0" y="77" width="74" height="74" anchor_x="37" anchor_y="72" frames="4" frame_ms="320"/>
  <sprite id="angel.move.down" x="296" y="77" width="78" height="75" anchor_x="39" anchor_y="73" frames="4" frame_ms="170"/>
  <sprite id="angel.warn.down" x="608" y="77" width="70" height="77" anchor_x="35" anchor_y="75" frames="2" frame_ms="90"/>
  <sprite id="angel.attack.down" x="748" y="77" width="78" height="71" anchor_x="39" anchor_y="69" frames="2" frame_ms="130" loops="false"/>
  <sprite id="angel.cast.down" x="904" y="77" width="76" height="77" anchor_x="38" anchor_y="75" frames="6" frame_ms="90"/>
  <sprite id="angel.hurt.down" x="1360" y="77" width="78" height="75" anchor_x="39" anchor_y="73"/>
  <sprite id="angel.stunned.down" x="1438" y="77" width="78" height="63" anchor_x="39" anchor_y="60" frames="2" frame_ms="280"/>
  <sprite id="angel.idle.up" x="0" y="154" width="74" height="74" anchor_x="37" anchor_y="72" frames="4" frame_ms="320"/>
  <sprite id="angel.move.up" x="296" y="154" width="78" height="75" anchor_x="39" anchor_y="73" frames="4" frame_ms="170"/>
  <sprite id="angel.warn.up" x="608" y="154" width="70" height="77" anchor_x="35" anchor_y="75" frames="2" frame_ms="90"/>
  <sprite id="angel.attack.up" x="748" y="154" width="78" height="71" anchor_x="39" anchor_y="69" frames="2" frame_ms="130" loops="false"/>
  <sprite id="angel.cast.up" x="904" y="154" width="76" height="77" anchor_x="38" anchor_y="75" frames="6" frame_ms="90"/>
  <sprite id="angel.hurt.up" x="1360" y="154" width="78" height="75" anchor_x="39" anchor_y="73"/>
  <sprite id="angel.stunned.up" x="1438" y="154" width="78" height="63" anchor_x="39" anchor_y="60" frames="2" frame_ms="280"/>
  <sprite id="angel.sleep" x="0" y="231" width="44" height="70" anchor_x="22" anchor_y="68" frames="2" frame_ms="700"/>
  <sprite id="angel.rise" x="88" y="231" width="76" height="75" anchor_x="38" anchor_y="72" frames="6" frame_ms="130" loops="false"/>
  <sprite id="angel.parts" x="544" y="231" width="11" height="7" anchor_x="5" anchor_y="3" frames="5" frame_ms="100"/>
  <sprite id="angel.enter" x="0" y="306" width="76" height="84" anchor_x="38" anchor_y="81" frames="15" frame_ms="100" loops="false"/>
  <sprite id="angel.die" x="0" y="390" width="100" height="102" anchor_x="51" anchor_y="97" frames="16" frame_ms="125" loops="false"/>
  <sprite id="brass_weight" x="0" y="492" width="19" height="19" anchor_x="10" anchor_y="10" frames="16" frame_ms="40"/>
</sprites>
