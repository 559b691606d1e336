<!-- Written by tools/make-art. -->
<sprites image="enemies.png">
  <sprite id="zombie.idle.side" x="0" y="0" width="19" height="24" anchor_x="7" anchor_y="22" frames="2" frame_ms="500"/>
  <sprite id="zombie.move.side" x="38" y="0" width="19" height="24" anchor_x="7" anchor_y="22" frames="4" frame_ms="180"/>
  <sprite id="zombie.warn.side" x="114" y="0" width="26" height="25" anchor_x="13" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="zombie.attack.side" x="166" y="0" width="19" height="23" anchor_x="6" anchor_y="21" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie.hurt.side" x="204" y="0" width="20" height="24" anchor_x="10" anchor_y="22"/>
  <sprite id="zombie.idle.down" x="224" y="0" width="18" height="24" anchor_x="9" anchor_y="22" frames="2" frame_ms="500"/>
  <sprite id="zombie.move.down" x="260" y="0" width="18" height="24" anchor_x="9" anchor_y="22" frames="4" frame_ms="180"/>
  <sprite id="zombie.warn.down" x="332" y="0" width="26" height="26" anchor_x="13" anchor_y="24" frames="2" frame_ms="90"/>
  <sprite id="zombie.attack.down" x="384" y="0" width="16" height="21" anchor_x="8" anchor_y="19" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie.hurt.down" x="416" y="0" width="20" height="25" anchor_x="10" anchor_y="23"/>
  <sprite id="zombie.idle.up" x="436" y="0" width="20" height="24" anchor_x="10" anchor_y="22" frames="2" frame_ms="500"/>
  <sprite id="zombie.move.up" x="0" y="26" width="20" height="24" anchor_x="10" anchor_y="22" frames="4" frame_ms="180"/>
  <sprite id="zombie.warn.up" x="80" y="26" width="26" height="25" anchor_x="13" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="zombie.attack.up" x="132" y="26" width="22" height="25" anchor_x="11" anchor_y="23" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie.hurt.up" x="176" y="26" width="20" height="24" anchor_x="10" anchor_y="22"/>
  <sprite id="zombie.sleep" x="196" y="26" width="20" height="20" anchor_x="10" anchor_y="18" frames="2" frame_ms="700"/>
  <sprite id="zombie.rise" x="236" y="26" width="26" height="23" anchor_x="13" anchor_y="21" frames="6" frame_ms="130" loops="false"/>
  <sprite id="zombie.parts" x="392" y="26" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="skeleton.idle.side" x="447" y="26" width="21" height="26" anchor_x="9" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.side" x="0" y="52" width="21" height="26" anchor_x="9" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.side" x="84" y="52" width="22" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.side" x="128" y="52" width="21" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.side" x="170" y="52" width="21" height="29" anchor_x="9" anchor_y="27"/>
  <sprite id="skeleton.idle.down" x="191" y="52" width="21" height="26" anchor_x="12" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.down" x="233" y="52" width="21" height="26" anchor_x="12" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.down" x="317" y="52" width="22" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.down" x="361" y="52" width="17" height="27" anchor_x="8" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.down" x="395" y="52" width="21" height="30" anchor_x="12" anchor_y="28"/>
  <sprite id="skeleton.idle.up" x="416" y="52" width="21" height="26" anchor_x="9" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.up" x="0" y="82" width="21" height="26" anchor_x="9" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.up" x="84" y="82" width="22" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.up" x="128" y="82" width="20" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.up" x="168" y="82" width="21" height="28" anchor_x="9" anchor_y="26"/>
  <sprite id="skeleton.sleep" x="189" y="82" width="23" height="18" anchor_x="11" anchor_y="16" frames="2" frame_ms="700"/>
  <sprite id="skeleton.rise" x="235" y="82" width="25" height="25" anchor_x="12" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="skeleton.parts" x="385" y="82" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bat.idle.side" x="0" y="111" width="23" height="14" anchor_x="10" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.side" x="92" y="111" width="23" height="14" anchor_x="10" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.side" x="184" y="111" width="23" height="15" anchor_x="10" anchor_y="14" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.side" x="230" y="111" width="19" height="14" anchor_x="11" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.side" x="268" y="111" width="19" height="13" anchor_x="8" anchor_y="12"/>
  <sprite id="bat.idle.down" x="287" y="111" width="27" height="14" anchor_x="14" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.down" x="395" y="111" width="27" height="14" anchor_x="14" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.down" x="0" y="126" width="27" height="14" anchor_x="14" anchor_y="13" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.down" x="54" y="126" width="21" height="16" anchor_x="11" anchor_y="14" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.down" x="96" y="126" width="23" height="13" anchor_x="12" anchor_y="12"/>
  <sprite id="bat.idle.up" x="119" y="126" width="25" height="14" anchor_x="13" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.up" x="219" y="126" width="25" height="14" anchor_x="13" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.up" x="319" y="126" width="25" height="14" anchor_x="13" anchor_y="13" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.up" x="369" y="126" width="21" height="15" anchor_x="11" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.up" x="411" y="126" width="21" height="13" anchor_x="11" anchor_y="12"/>
  <sprite id="bat.sleep" x="432" y="126" width="11" height="12" anchor_x="6" anchor_y="11" frames="2" frame_ms="700"/>
  <sprite id="bat.rise" x="0" y="142" width="27" height="14" anchor_x="14" anchor_y="12" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bat.parts" x="162" y="142" width="9" height="8" anchor_x="4" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="urn.parts" x="198" y="142" width="10" height="7" anchor_x="5" anchor_y="3" frames="5" frame_ms="100"/>
</sprites>
