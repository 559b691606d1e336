<!-- Written by tools/make-art. -->
<sprites image="creatures.png">
  <sprite id="hound.idle.side" x="0" y="0" width="33" height="24" anchor_x="16" anchor_y="22" frames="2" frame_ms="260"/>
  <sprite id="hound.move.side" x="66" y="0" width="33" height="25" anchor_x="16" anchor_y="23" frames="4" frame_ms="90"/>
  <sprite id="hound.warn.side" x="198" y="0" width="33" height="20" anchor_x="16" anchor_y="18" frames="2" frame_ms="90"/>
  <sprite id="hound.attack.side" x="264" y="0" width="34" height="22" anchor_x="17" anchor_y="20" frames="2" frame_ms="70"/>
  <sprite id="hound.hurt.side" x="332" y="0" width="32" height="25" anchor_x="15" anchor_y="23"/>
  <sprite id="hound.idle.down" x="364" y="0" width="20" height="26" anchor_x="10" anchor_y="24" frames="2" frame_ms="260"/>
  <sprite id="hound.move.down" x="404" y="0" width="20" height="27" anchor_x="10" anchor_y="25" frames="4" frame_ms="90"/>
  <sprite id="hound.warn.down" x="0" y="27" width="23" height="26" anchor_x="13" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="hound.attack.down" x="46" y="27" width="23" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="70"/>
  <sprite id="hound.hurt.down" x="92" y="27" width="20" height="23" anchor_x="10" anchor_y="22"/>
  <sprite id="hound.idle.up" x="112" y="27" width="21" height="26" anchor_x="11" anchor_y="24" frames="2" frame_ms="260"/>
  <sprite id="hound.move.up" x="154" y="27" width="21" height="27" anchor_x="11" anchor_y="25" frames="4" frame_ms="90"/>
  <sprite id="hound.warn.up" x="238" y="27" width="23" height="24" anchor_x="13" anchor_y="22" frames="2" frame_ms="90"/>
  <sprite id="hound.attack.up" x="284" y="27" width="23" height="26" anchor_x="13" anchor_y="24" frames="2" frame_ms="70"/>
  <sprite id="hound.hurt.up" x="330" y="27" width="20" height="27" anchor_x="10" anchor_y="25"/>
  <sprite id="hound.sleep" x="350" y="27" width="33" height="14" anchor_x="16" anchor_y="12" frames="2" frame_ms="700"/>
  <sprite id="hound.rise" x="0" y="54" width="25" height="25" anchor_x="12" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="hound.parts" x="150" y="54" width="12" height="8" anchor_x="6" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="warden.idle.side" x="198" y="54" width="25" height="32" anchor_x="11" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden.move.side" x="248" y="54" width="25" height="32" anchor_x="11" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden.warn.side" x="348" y="54" width="26" height="33" anchor_x="13" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="warden.attack.side" x="400" y="54" width="27" height="31" anchor_x="11" anchor_y="29" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden.hurt.side" x="454" y="54" width="29" height="32" anchor_x="14" anchor_y="30"/>
  <sprite id="warden.idle.down" x="0" y="87" width="26" height="33" anchor_x="13" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden.move.down" x="52" y="87" width="28" height="33" anchor_x="14" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden.warn.down" x="164" y="87" width="26" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="90"/>
  <sprite id="warden.attack.down" x="216" y="87" width="26" height="33" anchor_x="14" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden.hurt.down" x="268" y="87" width="26" height="35" anchor_x="12" anchor_y="31"/>
  <sprite id="warden.idle.up" x="294" y="87" width="23" height="32" anchor_x="10" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden.move.up" x="340" y="87" width="23" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden.warn.up" x="432" y="87" width="23" height="34" anchor_x="10" anchor_y="32" frames="2" frame_ms="90"/>
  <sprite id="warden.attack.up" x="0" y="122" width="23" height="32" anchor_x="10" anchor_y="30" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden.hurt.up" x="46" y="122" width="23" height="33" anchor_x="10" anchor_y="31"/>
  <sprite id="warden.sleep" x="69" y="122" width="26" height="32" anchor_x="13" anchor_y="29" frames="2" frame_ms="700"/>
  <sprite id="warden.rise" x="121" y="122" width="26" height="32" anchor_x="13" anchor_y="29" frames="6" frame_ms="130" loops="false"/>
  <sprite id="warden.parts" x="277" y="122" width="10" height="8" anchor_x="5" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="necromancer.idle.side" x="327" y="122" width="28" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer.move.side" x="383" y="122" width="29" height="34" anchor_x="13" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer.warn.side" x="0" y="156" width="31" height="36" anchor_x="15" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer.attack.side" x="62" y="156" width="31" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer.hurt.side" x="124" y="156" width="31" height="34" anchor_x="15" anchor_y="32"/>
  <sprite id="necromancer.idle.down" x="155" y="156" width="28" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer.move.down" x="211" y="156" width="29" height="34" anchor_x="13" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer.warn.down" x="327" y="156" width="31" height="36" anchor_x="15" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer.attack.down" x="389" y="156" width="31" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer.hurt.down" x="451" y="156" width="31" height="34" anchor_x="15" anchor_y="32"/>
  <sprite id="necromancer.idle.up" x="0" y="192" width="28" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer.move.up" x="56" y="192" width="29" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer.warn.up" x="172" y="192" width="31" height="36" anchor_x="16" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer.attack.up" x="234" y="192" width="31" height="32" anchor_x="16" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer.hurt.up" x="296" y="192" width="31" height="34" anchor_x="16" anchor_y="32"/>
  <sprite id="necromancer.sleep" x="327" y="192" width="28" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="700"/>
  <sprite id="necromancer.rise" x="0" y="228" width="30" height="32" anchor_x="15" anchor_y="30" frames="6" frame_ms="130" loops="false"/>
  <sprite id="necromancer.parts" x="180" y="228" width="10" height="8" anchor_x="5" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="worm.idle.side" x="220" y="228" width="24" height="32" anchor_x="12" anchor_y="28" frames="4" frame_ms="220"/>
  <sprite id="worm.move.side" x="316" y="228" width="25" height="33" anchor_x="13" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="worm.warn.side" x="416" y="228" width="26" height="35" anchor_x="14" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="worm.attack.side" x="0" y="263" width="26" height="29" anchor_x="13" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm.hurt.side" x="52" y="263" width="26" height="29" anchor_x="14" anchor_y="25"/>
  <sprite id="worm.idle.down" x="78" y="263" width="24" height="32" anchor_x="12" anchor_y="28" frames="4" frame_ms="220"/>
  <sprite id="worm.move.down" x="174" y="263" width="24" height="33" anchor_x="12" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="worm.warn.down" x="270" y="263" width="25" height="35" anchor_x="13" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="worm.attack.down" x="320" y="263" width="25" height="29" anchor_x="12" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm.hurt.down" x="370" y="263" width="25" height="29" anchor_x="13" anchor_y="25"/>
  <sprite id="worm.idle.up" x="395" y="263" width="24" height="32" anchor_x="12" anchor_y="28" frames="4" frame_ms="220"/>
  <sprite id="worm.move.up" x="0" y="298" width="24" height="33" anchor_x="12" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="worm.warn.up" x="96" y="298" width="25" height="35" anchor_x="13" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="worm.attack.up" x="146" y="298" width="25" height="29" anchor_x="12" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm.hurt.up" x="196" y="298" width="25" height="29" anchor_x="13" anchor_y="25"/>
  <sprite id="worm.sleep" x="221" y="298" width="24" height="21" anchor_x="12" anchor_y="17" frames="2" frame_ms="700"/>
  <sprite id="worm.rise" x="269" y="298" width="25" height="35" anchor_x="12" anchor_y="31" frames="6" frame_ms="130" loops="false"/>
  <sprite id="worm.burrowed" x="419" y="298" width="25" height="16" anchor_x="12" anchor_y="13" frames="3" frame_ms="90"/>
  <sprite id="worm.parts" x="0" y="333" width="10" height="8" anchor_x="5" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="hand.idle.side" x="40" y="333" width="16" height="12" anchor_x="8" anchor_y="10" frames="4" frame_ms="200"/>
  <sprite id="hand.move.side" x="104" y="333" width="16" height="13" anchor_x="8" anchor_y="11" frames="4" frame_ms="60"/>
  <sprite id="hand.warn.side" x="168" y="333" width="15" height="14" anchor_x="8" anchor_y="12" frames="2" frame_ms="90"/>
  <sprite id="hand.attack.side" x="198" y="333" width="16" height="15" anchor_x="8" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand.hurt.side" x="230" y="333" width="13" height="11" anchor_x="7" anchor_y="10"/>
  <sprite id="hand.idle.down" x="243" y="333" width="16" height="12" anchor_x="8" anchor_y="10" frames="4" frame_ms="200"/>
  <sprite id="hand.move.down" x="307" y="333" width="16" height="13" anchor_x="8" anchor_y="11" frames="4" frame_ms="60"/>
  <sprite id="hand.warn.down" x="371" y="333" width="15" height="14" anchor_x="8" anchor_y="12" frames="2" frame_ms="90"/>
  <sprite id="hand.attack.down" x="401" y="333" width="16" height="15" anchor_x="8" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand.hurt.down" x="433" y="333" width="13" height="11" anchor_x="7" anchor_y="10"/>
  <sprite id="hand.idle.up" x="446" y="333" width="16" height="12" anchor_x="8" anchor_y="10" frames="4" frame_ms="200"/>
  <sprite id="hand.move.up" x="0" y="348" width="16" height="13" anchor_x="8" anchor_y="11" frames="4" frame_ms="60"/>
  <sprite id="hand.warn.up" x="64" y="348" width="15" height="14" anchor_x="7" anchor_y="12" frames="2" frame_ms="90"/>
  <sprite id="hand.attack.up" x="94" y="348" width="16" height="15" anchor_x="8" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand.hurt.up" x="126" y="348" width="13" height="11" anchor_x="6" anchor_y="10"/>
  <sprite id="hand.sleep" x="139" y="348" width="16" height="7" anchor_x="8" anchor_y="5" frames="2" frame_ms="700"/>
  <sprite id="hand.rise" x="171" y="348" width="16" height="15" anchor_x="8" anchor_y="13" frames="6" frame_ms="130" loops="false"/>
  <sprite id="hand.parts" x="267" y="348" width="7" height="6" anchor_x="3" anchor_y="3" frames="4" frame_ms="100"/>
  <sprite id="bloater.idle.side" x="295" y="348" width="28" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="560"/>
  <sprite id="bloater.move.side" x="351" y="348" width="28" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="220"/>
  <sprite id="bloater.warn.side" x="0" y="378" width="32" height="32" anchor_x="16" anchor_y="30" frames="2" frame_ms="90"/>
  <sprite id="bloater.attack.side" x="64" y="378" width="29" height="28" anchor_x="14" anchor_y="26" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater.hurt.side" x="122" y="378" width="30" height="28" anchor_x="15" anchor_y="26"/>
  <sprite id="bloater.idle.down" x="152" y="378" width="30" height="30" anchor_x="15" anchor_y="28" frames="2" frame_ms="560"/>
  <sprite id="bloater.move.down" x="212" y="378" width="30" height="30" anchor_x="15" anchor_y="28" frames="4" frame_ms="220"/>
  <sprite id="bloater.warn.down" x="332" y="378" width="32" height="33" anchor_x="16" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="bloater.attack.down" x="396" y="378" width="30" height="27" anchor_x="15" anchor_y="25" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater.hurt.down" x="456" y="378" width="32" height="29" anchor_x="16" anchor_y="27"/>
  <sprite id="bloater.idle.up" x="0" y="411" width="30" height="31" anchor_x="15" anchor_y="29" frames="2" frame_ms="560"/>
  <sprite id="bloater.move.up" x="60" y="411" width="30" height="31" anchor_x="15" anchor_y="29" frames="4" frame_ms="220"/>
  <sprite id="bloater.warn.up" x="180" y="411" width="32" height="33" anchor_x="16" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="bloater.attack.up" x="244" y="411" width="30" height="29" anchor_x="15" anchor_y="27" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater.hurt.up" x="304" y="411" width="32" height="29" anchor_x="16" anchor_y="27"/>
  <sprite id="bloater.sleep" x="336" y="411" width="32" height="26" anchor_x="16" anchor_y="24" frames="2" frame_ms="700"/>
  <sprite id="bloater.rise" x="0" y="444" width="30" height="28" anchor_x="15" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bloater.parts" x="180" y="444" width="11" height="8" anchor_x="5" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="writ" x="0" y="472" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="45"/>
  <sprite id="bone_shard" x="0" y="490" width="30" height="31" anchor_x="15" anchor_y="15" frames="16" frame_ms="100"/>
  <sprite id="brine" x="0" y="521" width="30" height="30" anchor_x="15" anchor_y="15" frames="16" frame_ms="100"/>
</sprites>
