<!-- Written by tools/make-art. -->
<sprites image="elites.png">
  <sprite id="zombie_elite.idle.side" x="0" y="0" width="22" height="28" anchor_x="10" anchor_y="26" frames="2" frame_ms="500"/>
  <sprite id="zombie_elite.move.side" x="44" y="0" width="23" height="28" anchor_x="10" anchor_y="26" frames="4" frame_ms="180"/>
  <sprite id="zombie_elite.warn.side" x="136" y="0" width="26" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="zombie_elite.attack.side" x="188" y="0" width="23" height="27" anchor_x="8" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie_elite.hurt.side" x="234" y="0" width="23" height="28" anchor_x="13" anchor_y="26"/>
  <sprite id="zombie_elite.idle.down" x="257" y="0" width="22" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="500"/>
  <sprite id="zombie_elite.move.down" x="301" y="0" width="24" height="28" anchor_x="12" anchor_y="26" frames="4" frame_ms="180"/>
  <sprite id="zombie_elite.warn.down" x="397" y="0" width="26" height="30" anchor_x="13" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="zombie_elite.attack.down" x="449" y="0" width="22" height="25" anchor_x="11" anchor_y="23" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie_elite.hurt.down" x="493" y="0" width="22" height="29" anchor_x="11" anchor_y="27"/>
  <sprite id="zombie_elite.idle.up" x="515" y="0" width="22" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="500"/>
  <sprite id="zombie_elite.move.up" x="559" y="0" width="24" height="28" anchor_x="12" anchor_y="26" frames="4" frame_ms="180"/>
  <sprite id="zombie_elite.warn.up" x="0" y="30" width="26" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="zombie_elite.attack.up" x="52" y="30" width="22" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="120" loops="false"/>
  <sprite id="zombie_elite.hurt.up" x="96" y="30" width="22" height="28" anchor_x="11" anchor_y="26"/>
  <sprite id="zombie_elite.sleep" x="118" y="30" width="22" height="24" anchor_x="10" anchor_y="22" frames="2" frame_ms="700"/>
  <sprite id="zombie_elite.rise" x="162" y="30" width="26" height="27" anchor_x="13" anchor_y="25" frames="6" frame_ms="130" loops="false"/>
  <sprite id="zombie_elite.parts" x="318" y="30" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="skeleton_elite.idle.side" x="373" y="30" width="21" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="400"/>
  <sprite id="skeleton_elite.move.side" x="415" y="30" width="21" height="29" anchor_x="9" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="skeleton_elite.warn.side" x="499" y="30" width="22" height="30" anchor_x="9" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="skeleton_elite.attack.side" x="543" y="30" width="21" height="31" anchor_x="9" anchor_y="29" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton_elite.hurt.side" x="585" y="30" width="21" height="32" anchor_x="9" anchor_y="30"/>
  <sprite id="skeleton_elite.idle.down" x="606" y="30" width="21" height="29" anchor_x="12" anchor_y="27" frames="2" frame_ms="400"/>
  <sprite id="skeleton_elite.move.down" x="0" y="62" width="21" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="skeleton_elite.warn.down" x="84" y="62" width="22" height="31" anchor_x="13" anchor_y="29" frames="2" frame_ms="90"/>
  <sprite id="skeleton_elite.attack.down" x="128" y="62" width="17" height="30" anchor_x="8" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton_elite.hurt.down" x="162" y="62" width="21" height="33" anchor_x="12" anchor_y="31"/>
  <sprite id="skeleton_elite.idle.up" x="183" y="62" width="21" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="400"/>
  <sprite id="skeleton_elite.move.up" x="225" y="62" width="21" height="29" anchor_x="9" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="skeleton_elite.warn.up" x="309" y="62" width="22" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="skeleton_elite.attack.up" x="353" y="62" width="20" height="32" anchor_x="9" anchor_y="30" frames="2" frame_ms="120" loops="false"/>
  <sprite id="skeleton_elite.hurt.up" x="393" y="62" width="21" height="31" anchor_x="9" anchor_y="29"/>
  <sprite id="skeleton_elite.sleep" x="414" y="62" width="23" height="21" anchor_x="11" anchor_y="19" frames="2" frame_ms="700"/>
  <sprite id="skeleton_elite.rise" x="460" y="62" width="25" height="28" anchor_x="12" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="skeleton_elite.parts" x="610" y="62" width="11" height="10" anchor_x="5" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bat_elite.idle.side" x="0" y="95" width="23" height="17" anchor_x="10" anchor_y="15" frames="4" frame_ms="110"/>
  <sprite id="bat_elite.move.side" x="92" y="95" width="23" height="17" anchor_x="10" anchor_y="15" frames="4" frame_ms="70"/>
  <sprite id="bat_elite.warn.side" x="184" y="95" width="23" height="16" anchor_x="10" anchor_y="15" frames="2" frame_ms="90"/>
  <sprite id="bat_elite.attack.side" x="230" y="95" width="22" height="15" anchor_x="11" anchor_y="14" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat_elite.hurt.side" x="274" y="95" width="19" height="16" anchor_x="8" anchor_y="15"/>
  <sprite id="bat_elite.idle.down" x="293" y="95" width="27" height="17" anchor_x="14" anchor_y="15" frames="4" frame_ms="110"/>
  <sprite id="bat_elite.move.down" x="401" y="95" width="27" height="17" anchor_x="14" anchor_y="15" frames="4" frame_ms="70"/>
  <sprite id="bat_elite.warn.down" x="509" y="95" width="27" height="16" anchor_x="14" anchor_y="15" frames="2" frame_ms="90"/>
  <sprite id="bat_elite.attack.down" x="563" y="95" width="21" height="16" anchor_x="11" anchor_y="14" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat_elite.hurt.down" x="605" y="95" width="23" height="16" anchor_x="12" anchor_y="15"/>
  <sprite id="bat_elite.idle.up" x="0" y="112" width="25" height="17" anchor_x="13" anchor_y="15" frames="4" frame_ms="110"/>
  <sprite id="bat_elite.move.up" x="100" y="112" width="25" height="17" anchor_x="13" anchor_y="15" frames="4" frame_ms="70"/>
  <sprite id="bat_elite.warn.up" x="200" y="112" width="25" height="16" anchor_x="13" anchor_y="15" frames="2" frame_ms="90"/>
  <sprite id="bat_elite.attack.up" x="250" y="112" width="21" height="18" anchor_x="11" anchor_y="16" frames="2" frame_ms="100" loops="false"/>
  <sprite id="bat_elite.hurt.up" x="292" y="112" width="21" height="16" anchor_x="11" anchor_y="15"/>
  <sprite id="bat_elite.sleep" x="313" y="112" width="15" height="15" anchor_x="8" anchor_y="14" frames="2" frame_ms="700"/>
  <sprite id="bat_elite.rise" x="343" y="112" width="27" height="17" anchor_x="14" anchor_y="15" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bat_elite.parts" x="505" y="112" width="9" height="8" anchor_x="4" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="ghost_elite.idle.side" x="541" y="112" width="22" height="26" anchor_x="11" anchor_y="26" frames="2" frame_ms="220"/>
  <sprite id="ghost_elite.move.side" x="0" y="138" width="23" height="26" anchor_x="11" anchor_y="26" frames="4" frame_ms="140"/>
  <sprite id="ghost_elite.warn.side" x="92" y="138" width="27" height="26" anchor_x="12" anchor_y="26" frames="2" frame_ms="90"/>
  <sprite id="ghost_elite.attack.side" x="146" y="138" width="24" height="25" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost_elite.hurt.side" x="194" y="138" width="24" height="26" anchor_x="13" anchor_y="26"/>
  <sprite id="ghost_elite.idle.down" x="218" y="138" width="22" height="26" anchor_x="11" anchor_y="26" frames="2" frame_ms="220"/>
  <sprite id="ghost_elite.move.down" x="262" y="138" width="22" height="26" anchor_x="11" anchor_y="26" frames="4" frame_ms="140"/>
  <sprite id="ghost_elite.warn.down" x="350" y="138" width="24" height="26" anchor_x="12" anchor_y="26" frames="2" frame_ms="90"/>
  <sprite id="ghost_elite.attack.down" x="398" y="138" width="22" height="25" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost_elite.hurt.down" x="442" y="138" width="24" height="26" anchor_x="12" anchor_y="26"/>
  <sprite id="ghost_elite.idle.up" x="466" y="138" width="22" height="26" anchor_x="11" anchor_y="26" frames="2" frame_ms="220"/>
  <sprite id="ghost_elite.move.up" x="510" y="138" width="22" height="26" anchor_x="11" anchor_y="26" frames="4" frame_ms="140"/>
  <sprite id="ghost_elite.warn.up" x="598" y="138" width="24" height="27" anchor_x="12" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="ghost_elite.attack.up" x="0" y="165" width="22" height="25" anchor_x="11" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghost_elite.hurt.up" x="44" y="165" width="24" height="26" anchor_x="12" anchor_y="26"/>
  <sprite id="ghost_elite.sleep" x="68" y="165" width="22" height="24" anchor_x="11" anchor_y="24" frames="2" frame_ms="700"/>
  <sprite id="ghost_elite.rise" x="112" y="165" width="24" height="26" anchor_x="12" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghost_elite.parts" x="256" y="165" width="8" height="8" anchor_x="4" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="ghoul_elite.idle.side" x="288" y="165" width="23" height="25" anchor_x="10" anchor_y="23" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.move.side" x="334" y="165" width="24" height="25" anchor_x="10" anchor_y="23" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.warn.side" x="430" y="165" width="23" height="26" anchor_x="10" anchor_y="24" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.attack.side" x="476" y="165" width="25" height="24" anchor_x="10" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.hurt.side" x="526" y="165" width="20" height="25" anchor_x="10" anchor_y="23"/>
  <sprite id="ghoul_elite.eat.side" x="546" y="165" width="24" height="25" anchor_x="10" anchor_y="23" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.idle.down" x="0" y="191" width="22" height="26" anchor_x="11" anchor_y="24" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.move.down" x="44" y="191" width="22" height="26" anchor_x="11" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.warn.down" x="132" y="191" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.attack.down" x="188" y="191" width="22" height="24" anchor_x="11" anchor_y="22" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.hurt.down" x="232" y="191" width="22" height="27" anchor_x="11" anchor_y="25"/>
  <sprite id="ghoul_elite.eat.down" x="254" y="191" width="22" height="26" anchor_x="11" anchor_y="24" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.idle.up" x="342" y="191" width="22" height="26" anchor_x="11" anchor_y="24" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.move.up" x="386" y="191" width="22" height="26" anchor_x="11" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.warn.up" x="474" y="191" width="28" height="27" anchor_x="14" anchor_y="25" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.attack.up" x="530" y="191" width="28" height="26" anchor_x="14" anchor_y="24" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.hurt.up" x="586" y="191" width="22" height="25" anchor_x="11" anchor_y="23"/>
  <sprite id="ghoul_elite.eat.up" x="0" y="218" width="28" height="26" anchor_x="14" anchor_y="24" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.sleep" x="112" y="218" width="22" height="24" anchor_x="11" anchor_y="22" frames="2" frame_ms="700"/>
  <sprite id="ghoul_elite.rise" x="156" y="218" width="28" height="25" anchor_x="14" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul_elite.parts" x="324" y="218" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="ghoul_elite.fed.idle.side" x="384" y="218" width="23" height="28" anchor_x="10" anchor_y="26" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.fed.move.side" x="430" y="218" width="24" height="28" anchor_x="10" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.fed.warn.side" x="526" y="218" width="24" height="29" anchor_x="11" anchor_y="27" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.fed.attack.side" x="574" y="218" width="25" height="27" anchor_x="10" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.fed.hurt.side" x="624" y="218" width="20" height="28" anchor_x="10" anchor_y="26"/>
  <sprite id="ghoul_elite.fed.eat.side" x="0" y="247" width="24" height="28" anchor_x="10" anchor_y="26" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.fed.idle.down" x="96" y="247" width="26" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.fed.move.down" x="148" y="247" width="26" height="29" anchor_x="13" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.fed.warn.down" x="252" y="247" width="28" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.fed.attack.down" x="308" y="247" width="26" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.fed.hurt.down" x="360" y="247" width="26" height="30" anchor_x="13" anchor_y="28"/>
  <sprite id="ghoul_elite.fed.eat.down" x="386" y="247" width="26" height="29" anchor_x="13" anchor_y="27" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.fed.idle.up" x="490" y="247" width="26" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.fed.move.up" x="542" y="247" width="26" height="29" anchor_x="13" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.fed.warn.up" x="0" y="277" width="28" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.fed.attack.up" x="56" y="277" width="28" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.fed.hurt.up" x="112" y="277" width="26" height="28" anchor_x="13" anchor_y="26"/>
  <sprite id="ghoul_elite.fed.eat.up" x="138" y="277" width="28" height="29" anchor_x="14" anchor_y="27" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.fed.sleep" x="250" y="277" width="26" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="700"/>
  <sprite id="ghoul_elite.fed.rise" x="302" y="277" width="28" height="28" anchor_x="14" anchor_y="26" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul_elite.fed.parts" x="470" y="277" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="ghoul_elite.gorged.idle.side" x="530" y="277" width="26" height="31" anchor_x="13" anchor_y="29" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.gorged.move.side" x="0" y="308" width="27" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.gorged.warn.side" x="108" y="308" width="27" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.gorged.attack.side" x="162" y="308" width="28" height="30" anchor_x="13" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.gorged.hurt.side" x="218" y="308" width="26" height="31" anchor_x="13" anchor_y="29"/>
  <sprite id="ghoul_elite.gorged.eat.side" x="244" y="308" width="27" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.gorged.idle.down" x="352" y="308" width="28" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.gorged.move.down" x="408" y="308" width="28" height="32" anchor_x="14" anchor_y="30" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.gorged.warn.down" x="520" y="308" width="30" height="33" anchor_x="15" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.gorged.attack.down" x="580" y="308" width="28" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.gorged.hurt.down" x="636" y="308" width="28" height="33" anchor_x="14" anchor_y="31"/>
  <sprite id="ghoul_elite.gorged.eat.down" x="0" y="341" width="28" height="32" anchor_x="14" anchor_y="30" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.gorged.idle.up" x="112" y="341" width="28" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="450"/>
  <sprite id="ghoul_elite.gorged.move.up" x="168" y="341" width="28" height="32" anchor_x="14" anchor_y="30" frames="4" frame_ms="130"/>
  <sprite id="ghoul_elite.gorged.warn.up" x="280" y="341" width="30" height="33" anchor_x="15" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="ghoul_elite.gorged.attack.up" x="340" y="341" width="30" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="120" loops="false"/>
  <sprite id="ghoul_elite.gorged.hurt.up" x="400" y="341" width="28" height="31" anchor_x="14" anchor_y="29"/>
  <sprite id="ghoul_elite.gorged.eat.up" x="428" y="341" width="30" height="32" anchor_x="15" anchor_y="30" frames="4" frame_ms="120"/>
  <sprite id="ghoul_elite.gorged.sleep" x="548" y="341" width="28" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="700"/>
  <sprite id="ghoul_elite.gorged.rise" x="0" y="374" width="30" height="31" anchor_x="15" anchor_y="29" frames="6" frame_ms="130" loops="false"/>
  <sprite id="ghoul_elite.gorged.parts" x="180" y="374" width="12" height="8" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="mimic_elite.idle.side" x="240" y="374" width="25" height="26" anchor_x="11" anchor_y="21" frames="2" frame_ms="300"/>
  <sprite id="mimic_elite.move.side" x="290" y="374" width="25" height="32" anchor_x="11" anchor_y="27" frames="4" frame_ms="100"/>
  <sprite id="mimic_elite.warn.side" x="390" y="374" width="26" height="29" anchor_x="12" anchor_y="24" frames="2" frame_ms="90"/>
  <sprite id="mimic_elite.attack.side" x="442" y="374" width="26" height="32" anchor_x="12" anchor_y="27" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic_elite.hurt.side" x="494" y="374" width="25" height="27" anchor_x="11" anchor_y="23"/>
  <sprite id="mimic_elite.idle.down" x="519" y="374" width="28" height="28" anchor_x="14" anchor_y="23" frames="2" frame_ms="300"/>
  <sprite id="mimic_elite.move.down" x="0" y="406" width="28" height="34" anchor_x="14" anchor_y="29" frames="4" frame_ms="100"/>
  <sprite id="mimic_elite.warn.down" x="112" y="406" width="28" height="31" anchor_x="14" anchor_y="26" frames="2" frame_ms="90"/>
  <sprite id="mimic_elite.attack.down" x="168" y="406" width="28" height="34" anchor_x="14" anchor_y="29" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic_elite.hurt.down" x="224" y="406" width="28" height="29" anchor_x="14" anchor_y="25"/>
  <sprite id="mimic_elite.idle.up" x="252" y="406" width="28" height="26" anchor_x="14" anchor_y="21" frames="2" frame_ms="300"/>
  <sprite id="mimic_elite.move.up" x="308" y="406" width="28" height="31" anchor_x="14" anchor_y="26" frames="4" frame_ms="100"/>
  <sprite id="mimic_elite.warn.up" x="420" y="406" width="28" height="28" anchor_x="14" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="mimic_elite.attack.up" x="476" y="406" width="28" height="31" anchor_x="14" anchor_y="26" frames="2" frame_ms="120" loops="false"/>
  <sprite id="mimic_elite.hurt.up" x="532" y="406" width="28" height="26" anchor_x="14" anchor_y="22"/>
  <sprite id="mimic_elite.sleep" x="0" y="440" width="28" height="18" anchor_x="14" anchor_y="13" frames="24" frame_ms="90"/>
  <sprite id="mimic_elite.rise" x="0" y="458" width="28" height="35" anchor_x="14" anchor_y="30" frames="6" frame_ms="130" loops="false"/>
  <sprite id="mimic_elite.parts" x="168" y="458" width="11" height="6" anchor_x="5" anchor_y="2" frames="5" frame_ms="100"/>
  <sprite id="hound_elite.idle.side" x="223" y="458" width="33" height="27" anchor_x="16" anchor_y="25" frames="2" frame_ms="260"/>
  <sprite id="hound_elite.move.side" x="289" y="458" width="33" height="28" anchor_x="16" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="hound_elite.warn.side" x="421" y="458" width="33" height="23" anchor_x="16" anchor_y="21" frames="2" frame_ms="90"/>
  <sprite id="hound_elite.attack.side" x="487" y="458" width="34" height="25" anchor_x="17" anchor_y="23" frames="2" frame_ms="70"/>
  <sprite id="hound_elite.hurt.side" x="555" y="458" width="32" height="28" anchor_x="15" anchor_y="26"/>
  <sprite id="hound_elite.idle.down" x="587" y="458" width="20" height="26" anchor_x="10" anchor_y="24" frames="2" frame_ms="260"/>
  <sprite id="hound_elite.move.down" x="0" y="493" width="20" height="27" anchor_x="10" anchor_y="25" frames="4" frame_ms="90"/>
  <sprite id="hound_elite.warn.down" x="80" y="493" width="23" height="26" anchor_x="13" anchor_y="23" frames="2" frame_ms="90"/>
  <sprite id="hound_elite.attack.down" x="126" y="493" width="23" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="70"/>
  <sprite id="hound_elite.hurt.down" x="172" y="493" width="20" height="26" anchor_x="10" anchor_y="25"/>
  <sprite id="hound_elite.idle.up" x="192" y="493" width="21" height="29" anchor_x="11" anchor_y="27" frames="2" frame_ms="260"/>
  <sprite id="hound_elite.move.up" x="234" y="493" width="21" height="30" anchor_x="11" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="hound_elite.warn.up" x="318" y="493" width="23" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="90"/>
  <sprite id="hound_elite.attack.up" x="364" y="493" width="23" height="29" anchor_x="13" anchor_y="27" frames="2" frame_ms="70"/>
  <sprite id="hound_elite.hurt.up" x="410" y="493" width="20" height="30" anchor_x="10" anchor_y="28"/>
  <sprite id="hound_elite.sleep" x="430" y="493" width="33" height="17" anchor_x="16" anchor_y="15" frames="2" frame_ms="700"/>
  <sprite id="hound_elite.rise" x="496" y="493" width="25" height="25" anchor_x="12" anchor_y="23" frames="6" frame_ms="130" loops="false"/>
  <sprite id="hound_elite.parts" x="0" y="523" width="12" height="8" anchor_x="6" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="warden_elite.idle.side" x="48" y="523" width="29" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden_elite.move.side" x="106" y="523" width="29" height="32" anchor_x="15" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden_elite.warn.side" x="222" y="523" width="30" height="33" anchor_x="17" anchor_y="31" frames="2" frame_ms="90"/>
  <sprite id="warden_elite.attack.side" x="282" y="523" width="29" height="31" anchor_x="13" anchor_y="29" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden_elite.hurt.side" x="340" y="523" width="33" height="32" anchor_x="18" anchor_y="30"/>
  <sprite id="warden_elite.idle.down" x="373" y="523" width="26" height="33" anchor_x="13" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden_elite.move.down" x="425" y="523" width="28" height="33" anchor_x="14" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden_elite.warn.down" x="537" y="523" width="26" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="90"/>
  <sprite id="warden_elite.attack.down" x="589" y="523" width="26" height="33" anchor_x="14" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden_elite.hurt.down" x="641" y="523" width="26" height="35" anchor_x="12" anchor_y="31"/>
  <sprite id="warden_elite.idle.up" x="0" y="558" width="25" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="520"/>
  <sprite id="warden_elite.move.up" x="50" y="558" width="25" height="32" anchor_x="12" anchor_y="30" frames="4" frame_ms="190"/>
  <sprite id="warden_elite.warn.up" x="150" y="558" width="25" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="90"/>
  <sprite id="warden_elite.attack.up" x="200" y="558" width="25" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="120" loops="false"/>
  <sprite id="warden_elite.hurt.up" x="250" y="558" width="25" height="33" anchor_x="12" anchor_y="31"/>
  <sprite id="warden_elite.sleep" x="275" y="558" width="26" height="32" anchor_x="13" anchor_y="29" frames="2" frame_ms="700"/>
  <sprite id="warden_elite.rise" x="327" y="558" width="26" height="32" anchor_x="13" anchor_y="29" frames="6" frame_ms="130" loops="false"/>
  <sprite id="warden_elite.parts" x="483" y="558" width="10" height="8" anchor_x="5" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="necromancer_elite.idle.side" x="533" y="558" width="29" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer_elite.move.side" x="0" y="592" width="30" height="34" anchor_x="14" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer_elite.warn.side" x="120" y="592" width="31" height="36" anchor_x="15" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer_elite.attack.side" x="182" y="592" width="31" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer_elite.hurt.side" x="244" y="592" width="32" height="34" anchor_x="16" anchor_y="32"/>
  <sprite id="necromancer_elite.idle.down" x="276" y="592" width="29" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer_elite.move.down" x="334" y="592" width="30" height="34" anchor_x="14" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer_elite.warn.down" x="454" y="592" width="31" height="36" anchor_x="15" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer_elite.attack.down" x="516" y="592" width="31" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer_elite.hurt.down" x="578" y="592" width="31" height="34" anchor_x="15" anchor_y="32"/>
  <sprite id="necromancer_elite.idle.up" x="609" y="592" width="29" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="480"/>
  <sprite id="necromancer_elite.move.up" x="0" y="628" width="30" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="150"/>
  <sprite id="necromancer_elite.warn.up" x="120" y="628" width="31" height="36" anchor_x="16" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="necromancer_elite.attack.up" x="182" y="628" width="31" height="32" anchor_x="16" anchor_y="30" frames="2" frame_ms="140" loops="false"/>
  <sprite id="necromancer_elite.hurt.up" x="244" y="628" width="31" height="34" anchor_x="16" anchor_y="32"/>
  <sprite id="necromancer_elite.sleep" x="275" y="628" width="29" height="32" anchor_x="14" anchor_y="30" frames="2" frame_ms="700"/>
  <sprite id="necromancer_elite.rise" x="333" y="628" width="30" height="32" anchor_x="15" anchor_y="30" frames="6" frame_ms="130" loops="false"/>
  <sprite id="necromancer_elite.parts" x="513" y="628" width="10" height="8" anchor_x="5" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="worm_elite.idle.side" x="553" y="628" width="24" height="35" anchor_x="12" anchor_y="31" frames="4" frame_ms="220"/>
  <sprite id="worm_elite.move.side" x="0" y="664" width="25" height="36" anchor_x="13" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="worm_elite.warn.side" x="100" y="664" width="26" height="38" anchor_x="14" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="worm_elite.attack.side" x="152" y="664" width="26" height="32" anchor_x="13" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm_elite.hurt.side" x="204" y="664" width="26" height="32" anchor_x="14" anchor_y="28"/>
  <sprite id="worm_elite.idle.down" x="230" y="664" width="24" height="35" anchor_x="12" anchor_y="31" frames="4" frame_ms="220"/>
  <sprite id="worm_elite.move.down" x="326" y="664" width="24" height="36" anchor_x="12" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="worm_elite.warn.down" x="422" y="664" width="25" height="38" anchor_x="13" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="worm_elite.attack.down" x="472" y="664" width="25" height="32" anchor_x="12" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm_elite.hurt.down" x="522" y="664" width="25" height="32" anchor_x="13" anchor_y="28"/>
  <sprite id="worm_elite.idle.up" x="547" y="664" width="24" height="35" anchor_x="12" anchor_y="31" frames="4" frame_ms="220"/>
  <sprite id="worm_elite.move.up" x="0" y="702" width="24" height="36" anchor_x="12" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="worm_elite.warn.up" x="96" y="702" width="25" height="38" anchor_x="13" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="worm_elite.attack.up" x="146" y="702" width="25" height="32" anchor_x="12" anchor_y="28" frames="2" frame_ms="120" loops="false"/>
  <sprite id="worm_elite.hurt.up" x="196" y="702" width="25" height="32" anchor_x="13" anchor_y="28"/>
  <sprite id="worm_elite.sleep" x="221" y="702" width="24" height="24" anchor_x="12" anchor_y="20" frames="2" frame_ms="700"/>
  <sprite id="worm_elite.rise" x="269" y="702" width="25" height="38" anchor_x="12" anchor_y="34" frames="6" frame_ms="130" loops="false"/>
  <sprite id="worm_elite.burrowed" x="419" y="702" width="25" height="16" anchor_x="12" anchor_y="13" frames="3" frame_ms="90"/>
  <sprite id="worm_elite.parts" x="494" y="702" width="10" height="8" anchor_x="5" anchor_y="4" frames="4" frame_ms="100"/>
  <sprite id="hand_elite.idle.side" x="534" y="702" width="16" height="13" anchor_x="8" anchor_y="11" frames="4" frame_ms="200"/>
  <sprite id="hand_elite.move.side" x="598" y="702" width="16" height="14" anchor_x="8" anchor_y="12" frames="4" frame_ms="60"/>
  <sprite id="hand_elite.warn.side" x="0" y="740" width="15" height="18" anchor_x="8" anchor_y="16" frames="2" frame_ms="90"/>
  <sprite id="hand_elite.attack.side" x="30" y="740" width="16" height="16" anchor_x="8" anchor_y="14" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand_elite.hurt.side" x="62" y="740" width="13" height="15" anchor_x="7" anchor_y="14"/>
  <sprite id="hand_elite.idle.down" x="75" y="740" width="16" height="16" anchor_x="8" anchor_y="14" frames="4" frame_ms="200"/>
  <sprite id="hand_elite.move.down" x="139" y="740" width="16" height="17" anchor_x="8" anchor_y="15" frames="4" frame_ms="60"/>
  <sprite id="hand_elite.warn.down" x="203" y="740" width="15" height="18" anchor_x="8" anchor_y="16" frames="2" frame_ms="90"/>
  <sprite id="hand_elite.attack.down" x="233" y="740" width="16" height="19" anchor_x="8" anchor_y="17" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand_elite.hurt.down" x="265" y="740" width="13" height="14" anchor_x="7" anchor_y="13"/>
  <sprite id="hand_elite.idle.up" x="278" y="740" width="16" height="16" anchor_x="8" anchor_y="14" frames="4" frame_ms="200"/>
  <sprite id="hand_elite.move.up" x="342" y="740" width="16" height="17" anchor_x="8" anchor_y="15" frames="4" frame_ms="60"/>
  <sprite id="hand_elite.warn.up" x="406" y="740" width="15" height="18" anchor_x="7" anchor_y="16" frames="2" frame_ms="90"/>
  <sprite id="hand_elite.attack.up" x="436" y="740" width="16" height="19" anchor_x="8" anchor_y="17" frames="2" frame_ms="100" loops="false"/>
  <sprite id="hand_elite.hurt.up" x="468" y="740" width="14" height="15" anchor_x="7" anchor_y="14"/>
  <sprite id="hand_elite.sleep" x="482" y="740" width="16" height="11" anchor_x="8" anchor_y="9" frames="2" frame_ms="700"/>
  <sprite id="hand_elite.rise" x="514" y="740" width="16" height="19" anchor_x="8" anchor_y="17" frames="6" frame_ms="130" loops="false"/>
  <sprite id="hand_elite.parts" x="610" y="740" width="7" height="6" anchor_x="3" anchor_y="3" frames="4" frame_ms="100"/>
  <sprite id="bloater_elite.idle.side" x="0" y="759" width="28" height="33" anchor_x="14" anchor_y="31" frames="2" frame_ms="560"/>
  <sprite id="bloater_elite.move.side" x="56" y="759" width="28" height="33" anchor_x="14" anchor_y="31" frames="4" frame_ms="220"/>
  <sprite id="bloater_elite.warn.side" x="168" y="759" width="32" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="90"/>
  <sprite id="bloater_elite.attack.side" x="232" y="759" width="30" height="31" anchor_x="14" anchor_y="29" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater_elite.hurt.side" x="292" y="759" width="30" height="31" anchor_x="15" anchor_y="29"/>
  <sprite id="bloater_elite.idle.down" x="322" y="759" width="30" height="33" anchor_x="15" anchor_y="31" frames="2" frame_ms="560"/>
  <sprite id="bloater_elite.move.down" x="382" y="759" width="30" height="33" anchor_x="15" anchor_y="31" frames="4" frame_ms="220"/>
  <sprite id="bloater_elite.warn.down" x="502" y="759" width="32" height="36" anchor_x="16" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="bloater_elite.attack.down" x="566" y="759" width="30" height="30" anchor_x="15" anchor_y="28" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater_elite.hurt.down" x="626" y="759" width="32" height="32" anchor_x="16" anchor_y="30"/>
  <sprite id="bloater_elite.idle.up" x="0" y="795" width="30" height="34" anchor_x="15" anchor_y="32" frames="2" frame_ms="560"/>
  <sprite id="bloater_elite.move.up" x="60" y="795" width="30" height="34" anchor_x="15" anchor_y="32" frames="4" frame_ms="220"/>
  <sprite id="bloater_elite.warn.up" x="180" y="795" width="32" height="36" anchor_x="16" anchor_y="34" frames="2" frame_ms="90"/>
  <sprite id="bloater_elite.attack.up" x="244" y="795" width="30" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bloater_elite.hurt.up" x="304" y="795" width="32" height="32" anchor_x="16" anchor_y="30"/>
  <sprite id="bloater_elite.sleep" x="336" y="795" width="32" height="29" anchor_x="16" anchor_y="27" frames="2" frame_ms="700"/>
  <sprite id="bloater_elite.rise" x="400" y="795" width="30" height="31" anchor_x="15" anchor_y="29" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bloater_elite.parts" x="580" y="795" width="11" height="8" anchor_x="5" anchor_y="4" frames="5" frame_ms="100"/>
</sprites>
