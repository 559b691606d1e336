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
  <sprite id="zombie.move.up" x="476" y="0" width="20" height="24" anchor_x="10" anchor_y="22" frames="4" frame_ms="180"/>
  <sprite id="zombie.warn.up" x="556" y="0" width="26" height="25" anchor_x="13" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="zombie.attack.up" x="608" y="0" width="22" height="25" anchor_x="11" anchor_y="23" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie.hurt.up" x="652" y="0" width="20" height="24" anchor_x="10" anchor_y="22"/>
  <sprite id="zombie.sleep" x="0" y="26" width="20" height="20" anchor_x="10" anchor_y="18" frames="2" frame_ms="700"/>
  <sprite id="zombie.rise" x="40" y="26" width="26" height="23" anchor_x="13" anchor_y="21" frames="6" frame_ms="130" loops="false"/>
  <sprite id="zombie.parts" x="196" y="26" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="skeleton.idle.side" x="251" y="26" width="21" height="26" anchor_x="9" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.side" x="293" y="26" width="21" height="26" anchor_x="9" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.side" x="377" y="26" width="22" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.side" x="421" y="26" width="21" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.side" x="463" y="26" width="21" height="29" anchor_x="9" anchor_y="27"/>
  <sprite id="skeleton.idle.down" x="484" y="26" width="21" height="26" anchor_x="12" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.down" x="526" y="26" width="21" height="26" anchor_x="12" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.down" x="610" y="26" width="22" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.down" x="0" y="55" width="17" height="27" anchor_x="8" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.down" x="34" y="55" width="21" height="30" anchor_x="12" anchor_y="28"/>
  <sprite id="skeleton.idle.up" x="55" y="55" width="21" height="26" anchor_x="9" anchor_y="24" frames="2" frame_ms="400"/>
  <sprite id="skeleton.move.up" x="97" y="55" width="21" height="26" anchor_x="9" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="skeleton.warn.up" x="181" y="55" width="22" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton.attack.up" x="225" y="55" width="20" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton.hurt.up" x="265" y="55" width="21" height="28" anchor_x="9" anchor_y="26"/>
  <sprite id="skeleton.sleep" x="286" y="55" width="23" height="18" anchor_x="11" anchor_y="16" frames="2" frame_ms="700"/>
  <sprite id="skeleton.rise" x="332" y="55" width="25" height="25" anchor_x="12" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="skeleton.parts" x="482" y="55" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bat.idle.side" x="537" y="55" width="23" height="14" anchor_x="10" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.side" x="0" y="85" width="23" height="14" anchor_x="10" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.side" x="92" y="85" width="23" height="15" anchor_x="10" anchor_y="14" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.side" x="138" y="85" width="19" height="14" anchor_x="11" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.side" x="176" y="85" width="19" height="13" anchor_x="8" anchor_y="12"/>
  <sprite id="bat.idle.down" x="195" y="85" width="27" height="14" anchor_x="14" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.down" x="303" y="85" width="27" height="14" anchor_x="14" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.down" x="411" y="85" width="27" height="14" anchor_x="14" anchor_y="13" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.down" x="465" y="85" width="21" height="16" anchor_x="11" anchor_y="14" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.down" x="507" y="85" width="23" height="13" anchor_x="12" anchor_y="12"/>
  <sprite id="bat.idle.up" x="530" y="85" width="25" height="14" anchor_x="13" anchor_y="12" frames="4" frame_ms="110"/>
  <sprite id="bat.move.up" x="0" y="101" width="25" height="14" anchor_x="13" anchor_y="12" frames="4" frame_ms="70"/>
  <sprite id="bat.warn.up" x="100" y="101" width="25" height="14" anchor_x="13" anchor_y="13" frames="2" frame_ms="90"/>
  <sprite id="bat.attack.up" x="150" y="101" width="21" height="15" anchor_x="11" anchor_y="13" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat.hurt.up" x="192" y="101" width="21" height="13" anchor_x="11" anchor_y="12"/>
  <sprite id="bat.sleep" x="213" y="101" width="11" height="12" anchor_x="6" anchor_y="11" frames="2" frame_ms="700"/>
  <sprite id="bat.rise" x="235" y="101" width="27" height="14" anchor_x="14" anchor_y="12" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bat.parts" x="397" y="101" width="9" height="8" anchor_x="4" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="ghost.idle.side" x="433" y="101" width="22" height="23" anchor_x="11" anchor_y="23" frames="2" frame_ms="220"/>
  <sprite id="ghost.move.side" x="477" y="101" width="23" height="23" anchor_x="11" anchor_y="23" frames="4" frame_ms="140"/>
  <sprite id="ghost.warn.side" x="569" y="101" width="27" height="24" anchor_x="12" anchor_y="24" frames="2" frame_ms="90"/>
  <sprite id="ghost.attack.side" x="623" y="101" width="24" height="22" anchor_x="11" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost.hurt.side" x="0" y="125" width="24" height="23" anchor_x="13" anchor_y="23"/>
  <sprite id="ghost.idle.down" x="24" y="125" width="22" height="23" anchor_x="11" anchor_y="23" frames="2" frame_ms="220"/>
  <sprite id="ghost.move.down" x="68" y="125" width="22" height="23" anchor_x="11" anchor_y="23" frames="4" frame_ms="140"/>
  <sprite id="ghost.warn.down" x="156" y="125" width="24" height="23" anchor_x="12" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="ghost.attack.down" x="204" y="125" width="22" height="22" anchor_x="11" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost.hurt.down" x="248" y="125" width="24" height="23" anchor_x="12" anchor_y="23"/>
  <sprite id="ghost.idle.up" x="272" y="125" width="22" height="23" anchor_x="11" anchor_y="23" frames="2" frame_ms="220"/>
  <sprite id="ghost.move.up" x="316" y="125" width="22" height="23" anchor_x="11" anchor_y="23" frames="4" frame_ms="140"/>
  <sprite id="ghost.warn.up" x="404" y="125" width="24" height="27" anchor_x="12" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="ghost.attack.up" x="452" y="125" width="22" height="22" anchor_x="11" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost.hurt.up" x="496" y="125" width="24" height="23" anchor_x="12" anchor_y="23"/>
  <sprite id="ghost.sleep" x="520" y="125" width="22" height="21" anchor_x="11" anchor_y="21" frames="2" frame_ms="700"/>
  <sprite id="ghost.rise" x="0" y="152" width="24" height="23" anchor_x="12" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghost.parts" x="144" y="152" width="8" height="8" anchor_x="4" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="ghoul.idle.side" x="176" y="152" width="23" height="22" anchor_x="10" anchor_y="20" frames="2" frame_ms="450"/>
  <sprite id="ghoul.move.side" x="222" y="152" width="24" height="22" anchor_x="10" anchor_y="20" frames="4" frame_ms="130"/>
  <sprite id="ghoul.warn.side" x="318" y="152" width="23" height="23" anchor_x="10" anchor_y="21" frames="2" frame_ms="90"/>
  <sprite id="ghoul.attack.side" x="364" y="152" width="25" height="21" anchor_x="10" anchor_y="19" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.hurt.side" x="414" y="152" width="20" height="22" anchor_x="10" anchor_y="20"/>
  <sprite id="ghoul.eat.side" x="434" y="152" width="24" height="22" anchor_x="10" anchor_y="20" frames="4" frame_ms="120"/>
  <sprite id="ghoul.idle.down" x="530" y="152" width="22" height="23" anchor_x="11" anchor_y="21" frames="2" frame_ms="450"/>
  <sprite id="ghoul.move.down" x="574" y="152" width="22" height="23" anchor_x="11" anchor_y="21" frames="4" frame_ms="130"/>
  <sprite id="ghoul.warn.down" x="0" y="175" width="28" height="24" anchor_x="14" anchor_y="22" frames="2" frame_ms="90"/>
  <sprite id="ghoul.attack.down" x="56" y="175" width="22" height="21" anchor_x="11" anchor_y="19" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.hurt.down" x="100" y="175" width="22" height="24" anchor_x="11" anchor_y="22"/>
  <sprite id="ghoul.eat.down" x="122" y="175" width="22" height="23" anchor_x="11" anchor_y="21" frames="4" frame_ms="120"/>
  <sprite id="ghoul.idle.up" x="210" y="175" width="22" height="23" anchor_x="11" anchor_y="21" frames="2" frame_ms="450"/>
  <sprite id="ghoul.move.up" x="254" y="175" width="22" height="23" anchor_x="11" anchor_y="21" frames="4" frame_ms="130"/>
  <sprite id="ghoul.warn.up" x="342" y="175" width="28" height="24" anchor_x="14" anchor_y="22" frames="2" frame_ms="90"/>
  <sprite id="ghoul.attack.up" x="398" y="175" width="28" height="23" anchor_x="14" anchor_y="21" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.hurt.up" x="454" y="175" width="22" height="22" anchor_x="11" anchor_y="20"/>
  <sprite id="ghoul.eat.up" x="476" y="175" width="28" height="23" anchor_x="14" anchor_y="21" frames="4" frame_ms="120"/>
  <sprite id="ghoul.sleep" x="588" y="175" width="22" height="21" anchor_x="11" anchor_y="19" frames="2" frame_ms="700"/>
  <sprite id="ghoul.rise" x="0" y="199" width="28" height="22" anchor_x="14" anchor_y="20" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul.parts" x="168" y="199" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="ghoul.fed.idle.side" x="228" y="199" width="23" height="25" anchor_x="10" anchor_y="23" frames="2" frame_ms="450"/>
  <sprite id="ghoul.fed.move.side" x="274" y="199" width="24" height="25" anchor_x="10" anchor_y="23" frames="4" frame_ms="130"/>
  <sprite id="ghoul.fed.warn.side" x="370" y="199" width="24" height="26" anchor_x="11" anchor_y="24" frames="2" frame_ms="90"/>
  <sprite id="ghoul.fed.attack.side" x="418" y="199" width="25" height="24" anchor_x="10" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.fed.hurt.side" x="468" y="199" width="20" height="25" anchor_x="10" anchor_y="23"/>
  <sprite id="ghoul.fed.eat.side" x="488" y="199" width="24" height="25" anchor_x="10" anchor_y="23" frames="4" frame_ms="120"/>
  <sprite id="ghoul.fed.idle.down" x="584" y="199" width="26" height="26" anchor_x="13" anchor_y="24" frames="2" frame_ms="450"/>
  <sprite id="ghoul.fed.move.down" x="0" y="225" width="26" height="26" anchor_x="13" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="ghoul.fed.warn.down" x="104" y="225" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="90"/>
  <sprite id="ghoul.fed.attack.down" x="160" y="225" width="26" height="24" anchor_x="13" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.fed.hurt.down" x="212" y="225" width="26" height="27" anchor_x="13" anchor_y="25"/>
  <sprite id="ghoul.fed.eat.down" x="238" y="225" width="26" height="26" anchor_x="13" anchor_y="24" frames="4" frame_ms="120"/>
  <sprite id="ghoul.fed.idle.up" x="342" y="225" width="26" height="26" anchor_x="13" anchor_y="24" frames="2" frame_ms="450"/>
  <sprite id="ghoul.fed.move.up" x="394" y="225" width="26" height="26" anchor_x="13" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="ghoul.fed.warn.up" x="498" y="225" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="90"/>
  <sprite id="ghoul.fed.attack.up" x="554" y="225" width="28" height="26" anchor_x="14" anchor_y="24" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.fed.hurt.up" x="610" y="225" width="26" height="25" anchor_x="13" anchor_y="23"/>
  <sprite id="ghoul.fed.eat.up" x="0" y="252" width="28" height="26" anchor_x="14" anchor_y="24" frames="4" frame_ms="120"/>
  <sprite id="ghoul.fed.sleep" x="112" y="252" width="26" height="24" anchor_x="13" anchor_y="22" frames="2" frame_ms="700"/>
  <sprite id="ghoul.fed.rise" x="164" y="252" width="28" height="25" anchor_x="14" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul.fed.parts" x="332" y="252" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="ghoul.gorged.idle.side" x="392" y="252" width="26" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="450"/>
  <sprite id="ghoul.gorged.move.side" x="444" y="252" width="27" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="ghoul.gorged.warn.side" x="552" y="252" width="27" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="ghoul.gorged.attack.side" x="606" y="252" width="28" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.gorged.hurt.side" x="0" y="281" width="26" height="28" anchor_x="13" anchor_y="26"/>
  <sprite id="ghoul.gorged.eat.side" x="26" y="281" width="27" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="120"/>
  <sprite id="ghoul.gorged.idle.down" x="134" y="281" width="28" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="450"/>
  <sprite id="ghoul.gorged.move.down" x="190" y="281" width="28" height="29" anchor_x="14" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="ghoul.gorged.warn.down" x="302" y="281" width="30" height="30" anchor_x="15" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="ghoul.gorged.attack.down" x="362" y="281" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.gorged.hurt.down" x="418" y="281" width="28" height="30" anchor_x="14" anchor_y="28"/>
  <sprite id="ghoul.gorged.eat.down" x="446" y="281" width="28" height="29" anchor_x="14" anchor_y="27" frames="4" frame_ms="120"/>
  <sprite id="ghoul.gorged.idle.up" x="558" y="281" width="28" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="450"/>
  <sprite id="ghoul.gorged.move.up" x="0" y="311" width="28" height="29" anchor_x="14" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="ghoul.gorged.warn.up" x="112" y="311" width="30" height="30" anchor_x="15" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="ghoul.gorged.attack.up" x="172" y="311" width="30" height="29" anchor_x="15" anchor_y="27" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul.gorged.hurt.up" x="232" y="311" width="28" height="28" anchor_x="14" anchor_y="26"/>
  <sprite id="ghoul.gorged.eat.up" x="260" y="311" width="30" height="29" anchor_x="15" anchor_y="27" frames="4" frame_ms="120"/>
  <sprite id="ghoul.gorged.sleep" x="380" y="311" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="700"/>
  <sprite id="ghoul.gorged.rise" x="436" y="311" width="30" height="28" anchor_x="15" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul.gorged.parts" x="0" y="341" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="mimic.idle.side" x="60" y="341" width="25" height="23" anchor_x="11" anchor_y="18" frames="2" frame_ms="300"/>
  <sprite id="mimic.move.side" x="110" y="341" width="25" height="28" anchor_x="11" anchor_y="23" frames="4" frame_ms="100"/>
  <sprite id="mimic.warn.side" x="210" y="341" width="26" height="25" anchor_x="12" anchor_y="20" frames="2" frame_ms="90"/>
  <sprite id="mimic.attack.side" x="262" y="341" width="26" height="28" anchor_x="12" anchor_y="23" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic.hurt.side" x="314" y="341" width="25" height="23" anchor_x="11" anchor_y="19"/>
  <sprite id="mimic.idle.down" x="339" y="341" width="28" height="24" anchor_x="14" anchor_y="19" frames="2" frame_ms="300"/>
  <sprite id="mimic.move.down" x="395" y="341" width="28" height="30" anchor_x="14" anchor_y="25" frames="4" frame_ms="100"/>
  <sprite id="mimic.warn.down" x="507" y="341" width="28" height="27" anchor_x="14" anchor_y="22" frames="2" frame_ms="90"/>
  <sprite id="mimic.attack.down" x="563" y="341" width="28" height="30" anchor_x="14" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic.hurt.down" x="619" y="341" width="28" height="25" anchor_x="14" anchor_y="21"/>
  <sprite id="mimic.idle.up" x="0" y="371" width="28" height="25" anchor_x="14" anchor_y="20" frames="2" frame_ms="300"/>
  <sprite id="mimic.move.up" x="56" y="371" width="28" height="30" anchor_x="14" anchor_y="25" frames="4" frame_ms="100"/>
  <sprite id="mimic.warn.up" x="168" y="371" width="28" height="27" anchor_x="14" anchor_y="22" frames="2" frame_ms="90"/>
  <sprite id="mimic.attack.up" x="224" y="371" width="28" height="30" anchor_x="14" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic.hurt.up" x="280" y="371" width="28" height="25" anchor_x="14" anchor_y="21"/>
  <sprite id="mimic.sleep" x="0" y="401" width="28" height="18" anchor_x="14" anchor_y="13" frames="24" frame_ms="90"/>
  <sprite id="mimic.rise" x="0" y="419" width="28" height="31" anchor_x="14" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="mimic.parts" x="168" y="419" width="11" height="6" anchor_x="5" anchor_y="2" frames="5" frame_ms="100"/>
</sprites>
