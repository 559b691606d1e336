<!-- Written by tools/make-art. -->
<sprites image="hero.png">
  <sprite id="hero0.idle.side" x="0" y="0" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.side" x="52" y="0" width="26" height="36" anchor_x="16" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.side" x="156" y="0" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.side" x="208" y="0" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.side" x="316" y="0" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.side" x="362" y="0" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.side" x="0" y="36" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.side" x="81" y="36" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero0.hurt.side" x="133" y="36" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.side" x="185" y="36" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.down" x="359" y="36" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.down" x="0" y="76" width="26" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.down" x="104" y="76" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.down" x="156" y="76" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.down" x="260" y="76" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.down" x="300" y="76" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.down" x="380" y="76" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.down" x="449" y="76" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero0.hurt.down" x="0" y="113" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.down" x="52" y="113" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.up" x="208" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.up" x="252" y="113" width="22" height="36" anchor_x="12" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.up" x="340" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.up" x="384" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.up" x="472" y="113" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.up" x="0" y="154" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.up" x="80" y="154" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.up" x="149" y="154" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero0.hurt.up" x="193" y="154" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.up" x="237" y="154" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.die" x="0" y="193" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero1.idle.side" x="264" y="193" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.side" x="316" y="193" width="26" height="36" anchor_x="16" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.side" x="420" y="193" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.side" x="0" y="234" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.side" x="108" y="234" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.side" x="154" y="234" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.side" x="246" y="234" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.side" x="327" y="234" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero1.hurt.side" x="379" y="234" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.side" x="0" y="274" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.down" x="174" y="274" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.down" x="226" y="274" width="26" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.down" x="330" y="274" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.down" x="382" y="274" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.down" x="0" y="311" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.down" x="40" y="311" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.down" x="120" y="311" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.down" x="189" y="311" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero1.hurt.down" x="241" y="311" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.down" x="293" y="311" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.up" x="449" y="311" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.up" x="0" y="352" width="22" height="36" anchor_x="12" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.up" x="88" y="352" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.up" x="132" y="352" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.up" x="220" y="352" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.up" x="260" y="352" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.up" x="340" y="352" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.up" x="409" y="352" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero1.hurt.up" x="453" y="352" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.up" x="0" y="391" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.die" x="132" y="391" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero2.idle.side" x="396" y="391" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.side" x="0" y="432" width="26" height="36" anchor_x="16" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.side" x="104" y="432" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.side" x="156" y="432" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.side" x="264" y="432" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.side" x="310" y="432" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.side" x="402" y="432" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.side" x="0" y="468" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero2.hurt.side" x="52" y="468" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.side" x="104" y="468" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.down" x="278" y="468" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.down" x="330" y="468" width="26" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.down" x="434" y="468" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.down" x="0" y="508" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.down" x="104" y="508" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.down" x="144" y="508" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.down" x="224" y="508" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.down" x="293" y="508" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero2.hurt.down" x="345" y="508" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.down" x="0" y="549" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.up" x="156" y="549" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.up" x="200" y="549" width="22" height="36" anchor_x="12" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.up" x="288" y="549" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.up" x="332" y="549" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.up" x="420" y="549" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.up" x="0" y="585" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.up" x="80" y="585" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.up" x="149" y="585" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero2.hurt.up" x="193" y="585" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.up" x="237" y="585" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.die" x="0" y="624" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero3.idle.side" x="264" y="624" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.side" x="316" y="624" width="26" height="36" anchor_x="16" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.side" x="420" y="624" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.side" x="0" y="665" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.side" x="108" y="665" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.side" x="154" y="665" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.side" x="246" y="665" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.side" x="327" y="665" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero3.hurt.side" x="379" y="665" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.side" x="0" y="705" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.down" x="174" y="705" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.down" x="226" y="705" width="26" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.down" x="330" y="705" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.down" x="382" y="705" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.down" x="0" y="742" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.down" x="40" y="742" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.down" x="120" y="742" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.down" x="189" y="742" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero3.hurt.down" x="241" y="742" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.down" x="293" y="742" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.up" x="449" y="742" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.up" x="0" y="783" width="22" height="36" anchor_x="12" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.up" x="88" y="783" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.up" x="132" y="783" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.up" x="220" y="783" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.up" x="260" y="783" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.up" x="340" y="783" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.up" x="409" y="783" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero3.hurt.up" x="453" y="783" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.up" x="0" y="822" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.die" x="132" y="822" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
</sprites>
