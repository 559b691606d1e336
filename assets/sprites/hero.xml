<!-- Written by tools/make-art. -->
<sprites image="hero.png">
  <sprite id="hero0.idle.side" x="0" y="0" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.side" x="52" y="0" width="26" height="35" anchor_x="16" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.side" x="156" y="0" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.side" x="208" y="0" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.side" x="316" y="0" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.side" x="362" y="0" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.side" x="0" y="36" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.side" x="81" y="36" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.side" x="133" y="36" width="27" height="37" anchor_x="16" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.side" x="187" y="36" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.side" x="239" y="36" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.down" x="413" y="36" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.down" x="0" y="76" width="26" height="35" anchor_x="10" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.down" x="104" y="76" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.down" x="156" y="76" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.down" x="260" y="76" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.down" x="300" y="76" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.down" x="380" y="76" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.down" x="449" y="76" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.down" x="0" y="113" width="26" height="36" anchor_x="10" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.down" x="52" y="113" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.down" x="104" y="113" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.idle.up" x="260" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero0.run.up" x="304" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero0.fire.up" x="392" y="113" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero0.reload.up" x="0" y="154" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero0.windup.up" x="88" y="154" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero0.windup_run.up" x="128" y="154" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero0.swing.up" x="208" y="154" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero0.recall.up" x="277" y="154" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero0.fly.up" x="321" y="154" width="22" height="38" anchor_x="12" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero0.hurt.up" x="365" y="154" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero0.dodge.up" x="0" y="193" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero0.die" x="132" y="193" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero0.fall" x="0" y="234" width="26" height="42" anchor_x="10" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero1.idle.side" x="130" y="234" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.side" x="182" y="234" width="26" height="35" anchor_x="16" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.side" x="286" y="234" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.side" x="338" y="234" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.side" x="446" y="234" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.side" x="0" y="276" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.side" x="92" y="276" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.side" x="173" y="276" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.side" x="225" y="276" width="27" height="37" anchor_x="16" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.side" x="279" y="276" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.side" x="331" y="276" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.down" x="0" y="316" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.down" x="52" y="316" width="26" height="35" anchor_x="10" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.down" x="156" y="316" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.down" x="208" y="316" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.down" x="312" y="316" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.down" x="352" y="316" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.down" x="432" y="316" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.down" x="0" y="353" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.down" x="52" y="353" width="26" height="36" anchor_x="10" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.down" x="104" y="353" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.down" x="156" y="353" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.idle.up" x="312" y="353" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero1.run.up" x="356" y="353" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero1.fire.up" x="444" y="353" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero1.reload.up" x="0" y="394" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero1.windup.up" x="88" y="394" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero1.windup_run.up" x="128" y="394" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero1.swing.up" x="208" y="394" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero1.recall.up" x="277" y="394" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero1.fly.up" x="321" y="394" width="22" height="38" anchor_x="12" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero1.hurt.up" x="365" y="394" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero1.dodge.up" x="0" y="433" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero1.die" x="132" y="433" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero1.fall" x="0" y="474" width="26" height="42" anchor_x="10" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero2.idle.side" x="130" y="474" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.side" x="182" y="474" width="26" height="35" anchor_x="16" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.side" x="286" y="474" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.side" x="338" y="474" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.side" x="446" y="474" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.side" x="0" y="516" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.side" x="92" y="516" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.side" x="173" y="516" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.side" x="225" y="516" width="27" height="37" anchor_x="16" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.side" x="279" y="516" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.side" x="331" y="516" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.down" x="0" y="556" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.down" x="52" y="556" width="26" height="35" anchor_x="10" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.down" x="156" y="556" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.down" x="208" y="556" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.down" x="312" y="556" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.down" x="352" y="556" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.down" x="432" y="556" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.down" x="0" y="593" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.down" x="52" y="593" width="26" height="36" anchor_x="10" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.down" x="104" y="593" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.down" x="156" y="593" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.idle.up" x="312" y="593" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero2.run.up" x="356" y="593" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero2.fire.up" x="444" y="593" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero2.reload.up" x="0" y="634" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero2.windup.up" x="88" y="634" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero2.windup_run.up" x="128" y="634" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero2.swing.up" x="208" y="634" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero2.recall.up" x="277" y="634" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero2.fly.up" x="321" y="634" width="22" height="38" anchor_x="12" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero2.hurt.up" x="365" y="634" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero2.dodge.up" x="0" y="673" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero2.die" x="132" y="673" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero2.fall" x="0" y="714" width="26" height="42" anchor_x="10" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="hero3.idle.side" x="130" y="714" width="26" height="35" anchor_x="16" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.side" x="182" y="714" width="26" height="35" anchor_x="16" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.side" x="286" y="714" width="26" height="36" anchor_x="17" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.side" x="338" y="714" width="27" height="34" anchor_x="16" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.side" x="446" y="714" width="23" height="35" anchor_x="15" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.side" x="0" y="756" width="23" height="36" anchor_x="15" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.side" x="92" y="756" width="27" height="36" anchor_x="14" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.side" x="173" y="756" width="26" height="35" anchor_x="17" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.side" x="225" y="756" width="27" height="37" anchor_x="16" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.side" x="279" y="756" width="26" height="40" anchor_x="17" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.side" x="331" y="756" width="29" height="33" anchor_x="16" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.down" x="0" y="796" width="26" height="35" anchor_x="10" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.down" x="52" y="796" width="26" height="35" anchor_x="10" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.down" x="156" y="796" width="26" height="37" anchor_x="10" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.down" x="208" y="796" width="26" height="34" anchor_x="10" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.down" x="312" y="796" width="20" height="36" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.down" x="352" y="796" width="20" height="37" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.down" x="432" y="796" width="23" height="35" anchor_x="13" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.down" x="0" y="833" width="26" height="36" anchor_x="10" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.down" x="52" y="833" width="26" height="36" anchor_x="10" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.down" x="104" y="833" width="26" height="41" anchor_x="10" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.down" x="156" y="833" width="26" height="32" anchor_x="10" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.idle.up" x="312" y="833" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="hero3.run.up" x="356" y="833" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="hero3.fire.up" x="444" y="833" width="22" height="35" anchor_x="12" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="hero3.reload.up" x="0" y="874" width="22" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="hero3.windup.up" x="88" y="874" width="20" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="hero3.windup_run.up" x="128" y="874" width="20" height="35" anchor_x="12" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="hero3.swing.up" x="208" y="874" width="23" height="37" anchor_x="10" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="hero3.recall.up" x="277" y="874" width="22" height="34" anchor_x="12" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="hero3.fly.up" x="321" y="874" width="22" height="38" anchor_x="12" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="hero3.hurt.up" x="365" y="874" width="22" height="39" anchor_x="12" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="hero3.dodge.up" x="0" y="913" width="22" height="34" anchor_x="12" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="hero3.die" x="132" y="913" width="44" height="41" anchor_x="17" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="hero3.fall" x="0" y="954" width="26" height="42" anchor_x="10" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="jetpack.worn.side" x="130" y="954" width="8" height="12" anchor_x="13" anchor_y="13"/>
  <sprite id="jetpack.worn.down" x="138" y="954" width="24" height="11" anchor_x="12" anchor_y="13"/>
  <sprite id="jetpack.worn.up" x="162" y="954" width="12" height="11" anchor_x="6" anchor_y="12"/>
</sprites>
