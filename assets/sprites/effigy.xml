<!-- Written by tools/make-art. -->
<sprites image="effigy.png">
  <sprite id="effigy.idle.side" x="0" y="0" width="55" height="70" anchor_x="25" anchor_y="69" frames="4" frame_ms="260"/>
  <sprite id="effigy.move.side" x="220" y="0" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="190"/>
  <sprite id="effigy.warn.side" x="440" y="0" width="54" height="76" anchor_x="25" anchor_y="75" frames="2" frame_ms="90"/>
  <sprite id="effigy.attack.side" x="548" y="0" width="61" height="65" anchor_x="25" anchor_y="64" frames="2" frame_ms="130" loops="false"/>
  <sprite id="effigy.cast.side" x="670" y="0" width="59" height="68" anchor_x="25" anchor_y="67" frames="3" frame_ms="80"/>
  <sprite id="effigy.hurt.side" x="847" y="0" width="57" height="73" anchor_x="25" anchor_y="72"/>
  <sprite id="effigy.stunned.side" x="904" y="0" width="65" height="62" anchor_x="25" anchor_y="58" frames="2" frame_ms="300"/>
  <sprite id="effigy.idle.down" x="1034" y="0" width="54" height="68" anchor_x="30" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="effigy.move.down" x="1250" y="0" width="54" height="69" anchor_x="30" anchor_y="68" frames="4" frame_ms="190"/>
  <sprite id="effigy.warn.down" x="1466" y="0" width="65" height="71" anchor_x="40" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="effigy.attack.down" x="0" y="76" width="55" height="62" anchor_x="29" anchor_y="61" frames="2" frame_ms="130" loops="false"/>
  <sprite id="effigy.cast.down" x="110" y="76" width="55" height="66" anchor_x="31" anchor_y="64" frames="3" frame_ms="80"/>
  <sprite id="effigy.hurt.down" x="275" y="76" width="59" height="68" anchor_x="35" anchor_y="67"/>
  <sprite id="effigy.stunned.down" x="334" y="76" width="70" height="60" anchor_x="30" anchor_y="56" frames="2" frame_ms="300"/>
  <sprite id="effigy.idle.up" x="474" y="76" width="59" height="68" anchor_x="28" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="effigy.move.up" x="710" y="76" width="59" height="69" anchor_x="28" anchor_y="68" frames="4" frame_ms="190"/>
  <sprite id="effigy.warn.up" x="946" y="76" width="59" height="75" anchor_x="28" anchor_y="74" frames="2" frame_ms="90"/>
  <sprite id="effigy.attack.up" x="1064" y="76" width="58" height="62" anchor_x="28" anchor_y="61" frames="2" frame_ms="130" loops="false"/>
  <sprite id="effigy.cast.up" x="1180" y="76" width="59" height="65" anchor_x="28" anchor_y="64" frames="3" frame_ms="80"/>
  <sprite id="effigy.hurt.up" x="1357" y="76" width="59" height="68" anchor_x="28" anchor_y="67"/>
  <sprite id="effigy.stunned.up" x="1416" y="76" width="64" height="60" anchor_x="24" anchor_y="56" frames="2" frame_ms="300"/>
  <sprite id="effigy.sleep" x="0" y="151" width="54" height="65" anchor_x="30" anchor_y="64" frames="2" frame_ms="700"/>
  <sprite id="effigy.rise" x="108" y="151" width="62" height="70" anchor_x="31" anchor_y="67" frames="6" frame_ms="130" loops="false"/>
  <sprite id="effigy.parts" x="480" y="151" width="11" height="8" anchor_x="5" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="effigy.enter" x="0" y="221" width="92" height="80" anchor_x="49" anchor_y="74" frames="15" frame_ms="100" loops="false"/>
  <sprite id="effigy.die" x="0" y="301" width="100" height="94" anchor_x="51" anchor_y="89" frames="16" frame_ms="125" loops="false"/>
  <sprite id="mirror_coin" x="0" y="395" width="32" height="33" anchor_x="16" anchor_y="16" frames="16" frame_ms="100"/>
</sprites>
