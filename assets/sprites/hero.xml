<!-- Written by tools/make-art. -->
<sprites image="hero.png">
  <sprite id="hero0.idle.side" x="0" y="0" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.side" x="52" y="0" width="26" height="35" anchor_x="16" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.side" x="156" y="0" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.side" x="208" y="0" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.side" x="316" y="0" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.side" x="362" y="0" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.side" x="0" y="36" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.dig.side" x="81" y="36" width="28" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero0.recall.side" x="193" y="36" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.side" x="245" y="36" width="27" height="37" anchor_x="16" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.side" x="299" y="36" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.side" x="0" y="76" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.down" x="174" y="76" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.down" x="226" y="76" width="26" height="35" anchor_x="10" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.down" x="330" y="76" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.down" x="382" y="76" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.down" x="0" y="113" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.down" x="40" y="113" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.down" x="120" y="113" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.dig.down" x="189" y="113" width="22" height="37" anchor_x="11" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="hero0.recall.down" x="277" y="113" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.down" x="329" y="113" width="26" height="36" anchor_x="10" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.down" x="381" y="113" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.down" x="0" y="154" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.up" x="156" y="154" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.up" x="200" y="154" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.up" x="288" y="154" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.up" x="332" y="154" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.up" x="420" y="154" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.up" x="0" y="189" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.up" x="80" y="189" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.dig.up" x="149" y="189" width="22" height="36" anchor_x="11" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero0.recall.up" x="237" y="189" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.up" x="281" y="189" width="22" height="38" anchor_x="12" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.up" x="325" y="189" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.up" x="369" y="189" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.die" x="0" y="228" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero0.fall" x="264" y="228" width="26" height="42" anchor_x="10" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero1.idle.side" x="394" y="228" width="24" height="37" anchor_x="16" anchor_y="35" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.side" x="0" y="270" width="24" height="37" anchor_x="16" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.side" x="96" y="270" width="24" height="38" anchor_x="17" anchor_y="36" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.side" x="144" y="270" width="25" height="36" anchor_x="16" anchor_y="34" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.side" x="244" y="270" width="22" height="37" anchor_x="15" anchor_y="35" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.side" x="288" y="270" width="22" height="38" anchor_x="15" anchor_y="36" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.side" x="376" y="270" width="25" height="38" anchor_x="14" anchor_y="36" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.dig.side" x="0" y="308" width="26" height="38" anchor_x="15" anchor_y="36" frames="4" frame_ms="90"/>
  <sprite id="hero1.recall.side" x="104" y="308" width="24" height="37" anchor_x="17" anchor_y="35" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.side" x="152" y="308" width="25" height="39" anchor_x="16" anchor_y="36" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.side" x="202" y="308" width="24" height="42" anchor_x="17" anchor_y="40" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.side" x="250" y="308" width="30" height="37" anchor_x="16" anchor_y="32" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.down" x="430" y="308" width="24" height="37" anchor_x="8" anchor_y="35" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.down" x="0" y="350" width="24" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.down" x="96" y="350" width="24" height="39" anchor_x="8" anchor_y="37" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.down" x="144" y="350" width="24" height="36" anchor_x="8" anchor_y="34" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.down" x="240" y="350" width="17" height="38" anchor_x="7" anchor_y="36" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.down" x="274" y="350" width="16" height="39" anchor_x="6" anchor_y="37" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.down" x="338" y="350" width="19" height="37" anchor_x="11" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.dig.down" x="395" y="350" width="18" height="39" anchor_x="9" anchor_y="37" frames="4" frame_ms="90"/>
  <sprite id="hero1.recall.down" x="0" y="389" width="24" height="38" anchor_x="8" anchor_y="36" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.down" x="48" y="389" width="24" height="38" anchor_x="8" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.down" x="96" y="389" width="24" height="42" anchor_x="8" anchor_y="40" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.down" x="144" y="389" width="24" height="34" anchor_x="8" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.up" x="288" y="389" width="20" height="37" anchor_x="12" anchor_y="35" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.up" x="328" y="389" width="20" height="37" anchor_x="12" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.up" x="408" y="389" width="20" height="37" anchor_x="12" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.up" x="0" y="431" width="22" height="37" anchor_x="12" anchor_y="35" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.up" x="88" y="431" width="17" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.up" x="122" y="431" width="17" height="37" anchor_x="10" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.up" x="190" y="431" width="19" height="39" anchor_x="8" anchor_y="37" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.dig.up" x="247" y="431" width="18" height="38" anchor_x="9" anchor_y="36" frames="4" frame_ms="90"/>
  <sprite id="hero1.recall.up" x="319" y="431" width="20" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.up" x="359" y="431" width="20" height="40" anchor_x="12" anchor_y="37" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.up" x="399" y="431" width="20" height="41" anchor_x="12" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.up" x="0" y="472" width="20" height="36" anchor_x="12" anchor_y="33" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.die" x="120" y="472" width="41" height="44" anchor_x="17" anchor_y="40" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero1.fall" x="366" y="472" width="24" height="45" anchor_x="8" anchor_y="38" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero2.idle.side" x="0" y="517" width="26" height="32" anchor_x="16" anchor_y="30" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.side" x="52" y="517" width="26" height="32" anchor_x="16" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.side" x="156" y="517" width="26" height="33" anchor_x="17" anchor_y="31" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.side" x="208" y="517" width="27" height="31" anchor_x="16" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.side" x="316" y="517" width="23" height="32" anchor_x="15" anchor_y="30" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.side" x="362" y="517" width="23" height="33" anchor_x="15" anchor_y="31" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.side" x="0" y="550" width="27" height="33" anchor_x="14" anchor_y="31" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.dig.side" x="81" y="550" width="28" height="33" anchor_x="15" anchor_y="31" frames="4" frame_ms="90"/>
  <sprite id="hero2.recall.side" x="193" y="550" width="26" height="32" anchor_x="17" anchor_y="30" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.side" x="245" y="550" width="27" height="34" anchor_x="16" anchor_y="31" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.side" x="299" y="550" width="26" height="37" anchor_x="17" anchor_y="35" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.side" x="0" y="587" width="29" height="29" anchor_x="16" anchor_y="27" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.down" x="174" y="587" width="25" height="32" anchor_x="9" anchor_y="30" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.down" x="224" y="587" width="25" height="32" anchor_x="9" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.down" x="324" y="587" width="25" height="34" anchor_x="9" anchor_y="32" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.down" x="374" y="587" width="25" height="31" anchor_x="9" anchor_y="29" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.down" x="474" y="587" width="18" height="33" anchor_x="7" anchor_y="31" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.down" x="0" y="621" width="18" height="34" anchor_x="7" anchor_y="32" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.down" x="72" y="621" width="21" height="32" anchor_x="12" anchor_y="30" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.dig.down" x="135" y="621" width="20" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="90"/>
  <sprite id="hero2.recall.down" x="215" y="621" width="25" height="33" anchor_x="9" anchor_y="31" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.down" x="265" y="621" width="25" height="33" anchor_x="9" anchor_y="30" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.down" x="315" y="621" width="25" height="38" anchor_x="9" anchor_y="36" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.down" x="0" y="659" width="25" height="29" anchor_x="9" anchor_y="26" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.up" x="150" y="659" width="21" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.up" x="192" y="659" width="21" height="32" anchor_x="12" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.up" x="276" y="659" width="21" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.up" x="318" y="659" width="22" height="32" anchor_x="12" anchor_y="30" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.up" x="406" y="659" width="18" height="31" anchor_x="11" anchor_y="29" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.up" x="0" y="691" width="18" height="32" anchor_x="11" anchor_y="30" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.up" x="72" y="691" width="21" height="34" anchor_x="9" anchor_y="32" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.dig.up" x="135" y="691" width="20" height="33" anchor_x="10" anchor_y="31" frames="4" frame_ms="90"/>
  <sprite id="hero2.recall.up" x="215" y="691" width="21" height="31" anchor_x="12" anchor_y="29" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.up" x="257" y="691" width="21" height="35" anchor_x="12" anchor_y="32" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.up" x="299" y="691" width="21" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.up" x="341" y="691" width="21" height="31" anchor_x="12" anchor_y="28" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.die" x="0" y="727" width="44" height="40" anchor_x="17" anchor_y="37" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero2.fall" x="264" y="727" width="25" height="38" anchor_x="9" anchor_y="33" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero3.idle.side" x="389" y="727" width="26" height="33" anchor_x="16" anchor_y="31" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.side" x="0" y="767" width="26" height="33" anchor_x="16" anchor_y="31" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.side" x="104" y="767" width="26" height="34" anchor_x="17" anchor_y="32" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.side" x="156" y="767" width="27" height="32" anchor_x="16" anchor_y="30" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.side" x="264" y="767" width="23" height="33" anchor_x="15" anchor_y="31" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.side" x="310" y="767" width="23" height="34" anchor_x="15" anchor_y="32" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.side" x="402" y="767" width="27" height="34" anchor_x="14" anchor_y="32" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.dig.side" x="0" y="801" width="28" height="34" anchor_x="15" anchor_y="32" frames="4" frame_ms="90"/>
  <sprite id="hero3.recall.side" x="112" y="801" width="26" height="33" anchor_x="17" anchor_y="31" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.side" x="164" y="801" width="27" height="35" anchor_x="16" anchor_y="32" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.side" x="218" y="801" width="26" height="38" anchor_x="17" anchor_y="36" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.side" x="270" y="801" width="29" height="30" anchor_x="16" anchor_y="28" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.down" x="444" y="801" width="26" height="33" anchor_x="10" anchor_y="31" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.down" x="0" y="839" width="26" height="33" anchor_x="10" anchor_y="31" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.down" x="104" y="839" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.down" x="156" y="839" width="26" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.down" x="260" y="839" width="20" height="34" anchor_x="8" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.down" x="300" y="839" width="20" height="35" anchor_x="8" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.down" x="380" y="839" width="23" height="33" anchor_x="13" anchor_y="31" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.dig.down" x="0" y="874" width="22" height="35" anchor_x="11" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero3.recall.down" x="88" y="874" width="26" height="34" anchor_x="10" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.down" x="140" y="874" width="26" height="34" anchor_x="10" anchor_y="31" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.down" x="192" y="874" width="26" height="39" anchor_x="10" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.down" x="244" y="874" width="26" height="30" anchor_x="10" anchor_y="27" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.up" x="400" y="874" width="22" height="33" anchor_x="12" anchor_y="31" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.up" x="0" y="913" width="22" height="33" anchor_x="12" anchor_y="31" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.up" x="88" y="913" width="22" height="33" anchor_x="12" anchor_y="31" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.up" x="132" y="913" width="22" height="33" anchor_x="12" anchor_y="31" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.up" x="220" y="913" width="20" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.up" x="260" y="913" width="20" height="33" anchor_x="12" anchor_y="31" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.up" x="340" y="913" width="23" height="35" anchor_x="10" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.dig.up" x="409" y="913" width="22" height="34" anchor_x="11" anchor_y="32" frames="4" frame_ms="90"/>
  <sprite id="hero3.recall.up" x="0" y="948" width="22" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.up" x="44" y="948" width="22" height="36" anchor_x="12" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.up" x="88" y="948" width="22" height="37" anchor_x="12" anchor_y="35" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.up" x="132" y="948" width="22" height="32" anchor_x="12" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.die" x="0" y="985" width="44" height="40" anchor_x="17" anchor_y="37" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero3.fall" x="264" y="985" width="26" height="40" anchor_x="10" anchor_y="34" frames="5" frame_ms="100" loops="false"/>
  <sprite id="jetpack.worn.side" x="394" y="985" width="8" height="12" anchor_x="13" anchor_y="13"/>
  <sprite id="jetpack.worn.down" x="402" y="985" width="24" height="11" anchor_x="12" anchor_y="13"/>
  <sprite id="jetpack.worn.up" x="426" y="985" width="12" height="11" anchor_x="6" anchor_y="12"/>
</sprites>
