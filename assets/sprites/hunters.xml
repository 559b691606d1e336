<!-- Written by tools/make-art. -->
<sprites image="hunters.png">
  <sprite id="sexton.idle.side" x="0" y="0" width="34" height="49" anchor_x="16" anchor_y="48" frames="4" frame_ms="320"/>
  <sprite id="sexton.move.side" x="136" y="0" width="35" height="49" anchor_x="16" anchor_y="48" frames="4" frame_ms="170"/>
  <sprite id="sexton.warn.side" x="276" y="0" width="37" height="62" anchor_x="14" anchor_y="61" frames="2" frame_ms="90"/>
  <sprite id="sexton.attack.side" x="350" y="0" width="54" height="46" anchor_x="17" anchor_y="45" frames="2" frame_ms="120" loops="false"/>
  <sprite id="sexton.hurt.side" x="458" y="0" width="33" height="48" anchor_x="13" anchor_y="47"/>
  <sprite id="sexton.stunned.side" x="0" y="62" width="33" height="42" anchor_x="15" anchor_y="41" frames="2" frame_ms="360"/>
  <sprite id="sexton.idle.down" x="66" y="62" width="34" height="49" anchor_x="16" anchor_y="48" frames="4" frame_ms="320"/>
  <sprite id="sexton.move.down" x="202" y="62" width="35" height="49" anchor_x="16" anchor_y="48" frames="4" frame_ms="170"/>
  <sprite id="sexton.warn.down" x="342" y="62" width="40" height="62" anchor_x="14" anchor_y="61" frames="2" frame_ms="90"/>
  <sprite id="sexton.attack.down" x="0" y="124" width="47" height="43" anchor_x="17" anchor_y="42" frames="2" frame_ms="120" loops="false"/>
  <sprite id="sexton.hurt.down" x="94" y="124" width="35" height="49" anchor_x="13" anchor_y="48"/>
  <sprite id="sexton.stunned.down" x="129" y="124" width="33" height="42" anchor_x="15" anchor_y="41" frames="2" frame_ms="360"/>
  <sprite id="sexton.idle.up" x="195" y="124" width="34" height="49" anchor_x="18" anchor_y="48" frames="4" frame_ms="320"/>
  <sprite id="sexton.move.up" x="331" y="124" width="35" height="49" anchor_x="19" anchor_y="48" frames="4" frame_ms="170"/>
  <sprite id="sexton.warn.up" x="0" y="173" width="35" height="64" anchor_x="19" anchor_y="63" frames="2" frame_ms="90"/>
  <sprite id="sexton.attack.up" x="70" y="173" width="44" height="43" anchor_x="30" anchor_y="42" frames="2" frame_ms="120" loops="false"/>
  <sprite id="sexton.hurt.up" x="158" y="173" width="35" height="49" anchor_x="18" anchor_y="48"/>
  <sprite id="sexton.stunned.up" x="193" y="173" width="33" height="42" anchor_x="18" anchor_y="41" frames="2" frame_ms="360"/>
  <sprite id="sexton.rise" x="259" y="173" width="33" height="50" anchor_x="15" anchor_y="48" frames="6" frame_ms="130" loops="false"/>
  <sprite id="sexton.sleep" x="0" y="237" width="33" height="47" anchor_x="15" anchor_y="46" frames="2" frame_ms="700"/>
  <sprite id="sexton.parts" x="66" y="237" width="12" height="7" anchor_x="6" anchor_y="3" frames="3" frame_ms="100"/>
  <sprite id="key_ghoul.idle.side" x="102" y="237" width="24" height="35" anchor_x="12" anchor_y="34" frames="4" frame_ms="220"/>
  <sprite id="key_ghoul.move.side" x="198" y="237" width="26" height="37" anchor_x="13" anchor_y="36" frames="4" frame_ms="80"/>
  <sprite id="key_ghoul.warn.side" x="302" y="237" width="26" height="37" anchor_x="15" anchor_y="36" frames="2" frame_ms="90"/>
  <sprite id="key_ghoul.attack.side" x="354" y="237" width="31" height="27" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="key_ghoul.hurt.side" x="416" y="237" width="25" height="37" anchor_x="14" anchor_y="36"/>
  <sprite id="key_ghoul.eat.side" x="0" y="284" width="25" height="33" anchor_x="12" anchor_y="32" frames="4" frame_ms="120"/>
  <sprite id="key_ghoul.idle.down" x="100" y="284" width="24" height="35" anchor_x="12" anchor_y="34" frames="4" frame_ms="220"/>
  <sprite id="key_ghoul.move.down" x="196" y="284" width="25" height="37" anchor_x="13" anchor_y="36" frames="4" frame_ms="80"/>
  <sprite id="key_ghoul.warn.down" x="296" y="284" width="26" height="37" anchor_x="15" anchor_y="36" frames="2" frame_ms="90"/>
  <sprite id="key_ghoul.attack.down" x="348" y="284" width="31" height="27" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="key_ghoul.hurt.down" x="410" y="284" width="25" height="37" anchor_x="14" anchor_y="36"/>
  <sprite id="key_ghoul.eat.down" x="0" y="321" width="24" height="33" anchor_x="12" anchor_y="32" frames="4" frame_ms="120"/>
  <sprite id="key_ghoul.idle.up" x="96" y="321" width="24" height="35" anchor_x="12" anchor_y="34" frames="4" frame_ms="220"/>
  <sprite id="key_ghoul.move.up" x="192" y="321" width="25" height="37" anchor_x="13" anchor_y="36" frames="4" frame_ms="80"/>
  <sprite id="key_ghoul.warn.up" x="292" y="321" width="26" height="37" anchor_x="15" anchor_y="36" frames="2" frame_ms="90"/>
  <sprite id="key_ghoul.attack.up" x="344" y="321" width="31" height="27" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="key_ghoul.hurt.up" x="406" y="321" width="25" height="37" anchor_x="14" anchor_y="36"/>
  <sprite id="key_ghoul.eat.up" x="0" y="358" width="24" height="33" anchor_x="12" anchor_y="32" frames="4" frame_ms="120"/>
  <sprite id="key_ghoul.sleep" x="96" y="358" width="24" height="22" anchor_x="12" anchor_y="21" frames="2" frame_ms="700"/>
  <sprite id="key_ghoul.rise" x="144" y="358" width="25" height="35" anchor_x="12" anchor_y="33" frames="6" frame_ms="130" loops="false"/>
  <sprite id="key_ghoul.parts" x="294" y="358" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
</sprites>
