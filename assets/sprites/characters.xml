<!-- Written by tools/make-art. -->
<sprites image="characters.png">
  <sprite id="croquet0.idle.side" x="0" y="0" width="30" height="30" anchor_x="18" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet0.run.side" x="60" y="0" width="30" height="30" anchor_x="18" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet0.fire.side" x="180" y="0" width="30" height="31" anchor_x="19" anchor_y="29" frames="2" frame_ms="60"/>
  <sprite id="croquet0.reload.side" x="240" y="0" width="31" height="29" anchor_x="18" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet0.windup.side" x="364" y="0" width="24" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="110"/>
  <sprite id="croquet0.windup_run.side" x="412" y="0" width="24" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="110"/>
  <sprite id="croquet0.swing.side" x="508" y="0" width="28" height="31" anchor_x="13" anchor_y="29" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet0.dig.side" x="592" y="0" width="29" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet0.recall.side" x="708" y="0" width="30" height="30" anchor_x="19" anchor_y="28" frames="2" frame_ms="80"/>
  <sprite id="croquet0.fly.side" x="768" y="0" width="31" height="32" anchor_x="18" anchor_y="29" frames="2" frame_ms="120"/>
  <sprite id="croquet0.hurt.side" x="830" y="0" width="30" height="35" anchor_x="19" anchor_y="33" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet0.dodge.side" x="890" y="0" width="33" height="29" anchor_x="18" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet0.idle.down" x="1088" y="0" width="30" height="30" anchor_x="12" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet0.run.down" x="1148" y="0" width="30" height="30" anchor_x="12" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet0.fire.down" x="1268" y="0" width="30" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="60"/>
  <sprite id="croquet0.reload.down" x="1328" y="0" width="30" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet0.windup.down" x="1448" y="0" width="24" height="31" anchor_x="10" anchor_y="29" frames="2" frame_ms="110"/>
  <sprite id="croquet0.windup_run.down" x="1496" y="0" width="24" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="110"/>
  <sprite id="croquet0.swing.down" x="1592" y="0" width="27" height="30" anchor_x="15" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet0.dig.down" x="1673" y="0" width="26" height="32" anchor_x="13" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="croquet0.recall.down" x="1777" y="0" width="30" height="31" anchor_x="12" anchor_y="29" frames="2" frame_ms="80"/>
  <sprite id="croquet0.fly.down" x="0" y="35" width="30" height="31" anchor_x="12" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="croquet0.hurt.down" x="60" y="35" width="30" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet0.dodge.down" x="120" y="35" width="30" height="27" anchor_x="12" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet0.idle.up" x="300" y="35" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet0.run.up" x="352" y="35" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet0.fire.up" x="456" y="35" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="croquet0.reload.up" x="508" y="35" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="130"/>
  <sprite id="croquet0.windup.up" x="612" y="35" width="24" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="croquet0.windup_run.up" x="660" y="35" width="24" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="croquet0.swing.up" x="756" y="35" width="27" height="32" anchor_x="12" anchor_y="30" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet0.dig.up" x="837" y="35" width="26" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet0.recall.up" x="941" y="35" width="26" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="croquet0.fly.up" x="993" y="35" width="26" height="33" anchor_x="14" anchor_y="30" frames="2" frame_ms="120"/>
  <sprite id="croquet0.hurt.up" x="1045" y="35" width="26" height="34" anchor_x="14" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet0.dodge.up" x="1097" y="35" width="26" height="29" anchor_x="14" anchor_y="26" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet0.die" x="1253" y="35" width="51" height="40" anchor_x="19" anchor_y="34" frames="6" frame_ms="120" loops="false"/>
  <sprite id="croquet0.fall" x="1559" y="35" width="30" height="36" anchor_x="12" anchor_y="31" frames="5" frame_ms="100" loops="false"/>
  <sprite id="croquet1.idle.side" x="1709" y="35" width="30" height="30" anchor_x="18" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet1.run.side" x="0" y="75" width="30" height="30" anchor_x="18" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet1.fire.side" x="120" y="75" width="30" height="31" anchor_x="19" anchor_y="29" frames="2" frame_ms="60"/>
  <sprite id="croquet1.reload.side" x="180" y="75" width="31" height="29" anchor_x="18" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet1.windup.side" x="304" y="75" width="24" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="110"/>
  <sprite id="croquet1.windup_run.side" x="352" y="75" width="24" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="110"/>
  <sprite id="croquet1.swing.side" x="448" y="75" width="28" height="31" anchor_x="13" anchor_y="29" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet1.dig.side" x="532" y="75" width="29" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet1.recall.side" x="648" y="75" width="30" height="30" anchor_x="19" anchor_y="28" frames="2" frame_ms="80"/>
  <sprite id="croquet1.fly.side" x="708" y="75" width="31" height="32" anchor_x="18" anchor_y="29" frames="2" frame_ms="120"/>
  <sprite id="croquet1.hurt.side" x="770" y="75" width="30" height="35" anchor_x="19" anchor_y="33" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet1.dodge.side" x="830" y="75" width="33" height="29" anchor_x="18" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet1.idle.down" x="1028" y="75" width="30" height="30" anchor_x="12" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet1.run.down" x="1088" y="75" width="30" height="30" anchor_x="12" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet1.fire.down" x="1208" y="75" width="30" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="60"/>
  <sprite id="croquet1.reload.down" x="1268" y="75" width="30" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet1.windup.down" x="1388" y="75" width="24" height="31" anchor_x="10" anchor_y="29" frames="2" frame_ms="110"/>
  <sprite id="croquet1.windup_run.down" x="1436" y="75" width="24" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="110"/>
  <sprite id="croquet1.swing.down" x="1532" y="75" width="27" height="30" anchor_x="15" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet1.dig.down" x="1613" y="75" width="26" height="32" anchor_x="13" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="croquet1.recall.down" x="1717" y="75" width="30" height="31" anchor_x="12" anchor_y="29" frames="2" frame_ms="80"/>
  <sprite id="croquet1.fly.down" x="1777" y="75" width="30" height="31" anchor_x="12" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="croquet1.hurt.down" x="0" y="110" width="30" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet1.dodge.down" x="60" y="110" width="30" height="27" anchor_x="12" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet1.idle.up" x="240" y="110" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet1.run.up" x="292" y="110" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet1.fire.up" x="396" y="110" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="croquet1.reload.up" x="448" y="110" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="130"/>
  <sprite id="croquet1.windup.up" x="552" y="110" width="24" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="croquet1.windup_run.up" x="600" y="110" width="24" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="croquet1.swing.up" x="696" y="110" width="27" height="32" anchor_x="12" anchor_y="30" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet1.dig.up" x="777" y="110" width="26" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet1.recall.up" x="881" y="110" width="26" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="croquet1.fly.up" x="933" y="110" width="26" height="33" anchor_x="14" anchor_y="30" frames="2" frame_ms="120"/>
  <sprite id="croquet1.hurt.up" x="985" y="110" width="26" height="34" anchor_x="14" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet1.dodge.up" x="1037" y="110" width="26" height="29" anchor_x="14" anchor_y="26" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet1.die" x="1193" y="110" width="51" height="40" anchor_x="19" anchor_y="34" frames="6" frame_ms="120" loops="false"/>
  <sprite id="croquet1.fall" x="1499" y="110" width="30" height="36" anchor_x="12" anchor_y="31" frames="5" frame_ms="100" loops="false"/>
  <sprite id="croquet2.idle.side" x="1649" y="110" width="30" height="30" anchor_x="18" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet2.run.side" x="1709" y="110" width="30" height="30" anchor_x="18" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet2.fire.side" x="0" y="150" width="30" height="31" anchor_x="19" anchor_y="29" frames="2" frame_ms="60"/>
  <sprite id="croquet2.reload.side" x="60" y="150" width="31" height="29" anchor_x="18" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet2.windup.side" x="184" y="150" width="24" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="110"/>
  <sprite id="croquet2.windup_run.side" x="232" y="150" width="24" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="110"/>
  <sprite id="croquet2.swing.side" x="328" y="150" width="28" height="31" anchor_x="13" anchor_y="29" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet2.dig.side" x="412" y="150" width="29" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet2.recall.side" x="528" y="150" width="30" height="30" anchor_x="19" anchor_y="28" frames="2" frame_ms="80"/>
  <sprite id="croquet2.fly.side" x="588" y="150" width="31" height="32" anchor_x="18" anchor_y="29" frames="2" frame_ms="120"/>
  <sprite id="croquet2.hurt.side" x="650" y="150" width="30" height="35" anchor_x="19" anchor_y="33" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet2.dodge.side" x="710" y="150" width="33" height="29" anchor_x="18" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet2.idle.down" x="908" y="150" width="30" height="30" anchor_x="12" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet2.run.down" x="968" y="150" width="30" height="30" anchor_x="12" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet2.fire.down" x="1088" y="150" width="30" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="60"/>
  <sprite id="croquet2.reload.down" x="1148" y="150" width="30" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet2.windup.down" x="1268" y="150" width="24" height="31" anchor_x="10" anchor_y="29" frames="2" frame_ms="110"/>
  <sprite id="croquet2.windup_run.down" x="1316" y="150" width="24" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="110"/>
  <sprite id="croquet2.swing.down" x="1412" y="150" width="27" height="30" anchor_x="15" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet2.dig.down" x="1493" y="150" width="26" height="32" anchor_x="13" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="croquet2.recall.down" x="1597" y="150" width="30" height="31" anchor_x="12" anchor_y="29" frames="2" frame_ms="80"/>
  <sprite id="croquet2.fly.down" x="1657" y="150" width="30" height="31" anchor_x="12" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="croquet2.hurt.down" x="1717" y="150" width="30" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet2.dodge.down" x="0" y="186" width="30" height="27" anchor_x="12" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet2.idle.up" x="180" y="186" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet2.run.up" x="232" y="186" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet2.fire.up" x="336" y="186" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="croquet2.reload.up" x="388" y="186" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="130"/>
  <sprite id="croquet2.windup.up" x="492" y="186" width="24" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="croquet2.windup_run.up" x="540" y="186" width="24" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="croquet2.swing.up" x="636" y="186" width="27" height="32" anchor_x="12" anchor_y="30" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet2.dig.up" x="717" y="186" width="26" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet2.recall.up" x="821" y="186" width="26" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="croquet2.fly.up" x="873" y="186" width="26" height="33" anchor_x="14" anchor_y="30" frames="2" frame_ms="120"/>
  <sprite id="croquet2.hurt.up" x="925" y="186" width="26" height="34" anchor_x="14" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet2.dodge.up" x="977" y="186" width="26" height="29" anchor_x="14" anchor_y="26" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet2.die" x="1133" y="186" width="51" height="40" anchor_x="19" anchor_y="34" frames="6" frame_ms="120" loops="false"/>
  <sprite id="croquet2.fall" x="1439" y="186" width="30" height="36" anchor_x="12" anchor_y="31" frames="5" frame_ms="100" loops="false"/>
  <sprite id="croquet3.idle.side" x="1589" y="186" width="30" height="30" anchor_x="18" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet3.run.side" x="1649" y="186" width="30" height="30" anchor_x="18" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet3.fire.side" x="1769" y="186" width="30" height="31" anchor_x="19" anchor_y="29" frames="2" frame_ms="60"/>
  <sprite id="croquet3.reload.side" x="0" y="226" width="31" height="29" anchor_x="18" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet3.windup.side" x="124" y="226" width="24" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="110"/>
  <sprite id="croquet3.windup_run.side" x="172" y="226" width="24" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="110"/>
  <sprite id="croquet3.swing.side" x="268" y="226" width="28" height="31" anchor_x="13" anchor_y="29" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet3.dig.side" x="352" y="226" width="29" height="31" anchor_x="14" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet3.recall.side" x="468" y="226" width="30" height="30" anchor_x="19" anchor_y="28" frames="2" frame_ms="80"/>
  <sprite id="croquet3.fly.side" x="528" y="226" width="31" height="32" anchor_x="18" anchor_y="29" frames="2" frame_ms="120"/>
  <sprite id="croquet3.hurt.side" x="590" y="226" width="30" height="35" anchor_x="19" anchor_y="33" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet3.dodge.side" x="650" y="226" width="33" height="29" anchor_x="18" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet3.idle.down" x="848" y="226" width="30" height="30" anchor_x="12" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet3.run.down" x="908" y="226" width="30" height="30" anchor_x="12" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet3.fire.down" x="1028" y="226" width="30" height="32" anchor_x="12" anchor_y="30" frames="2" frame_ms="60"/>
  <sprite id="croquet3.reload.down" x="1088" y="226" width="30" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="130"/>
  <sprite id="croquet3.windup.down" x="1208" y="226" width="24" height="31" anchor_x="10" anchor_y="29" frames="2" frame_ms="110"/>
  <sprite id="croquet3.windup_run.down" x="1256" y="226" width="24" height="32" anchor_x="10" anchor_y="30" frames="4" frame_ms="110"/>
  <sprite id="croquet3.swing.down" x="1352" y="226" width="27" height="30" anchor_x="15" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet3.dig.down" x="1433" y="226" width="26" height="32" anchor_x="13" anchor_y="30" frames="4" frame_ms="90"/>
  <sprite id="croquet3.recall.down" x="1537" y="226" width="30" height="31" anchor_x="12" anchor_y="29" frames="2" frame_ms="80"/>
  <sprite id="croquet3.fly.down" x="1597" y="226" width="30" height="31" anchor_x="12" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="croquet3.hurt.down" x="1657" y="226" width="30" height="36" anchor_x="12" anchor_y="34" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet3.dodge.down" x="0" y="262" width="30" height="27" anchor_x="12" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet3.idle.up" x="180" y="262" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="400"/>
  <sprite id="croquet3.run.up" x="232" y="262" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="croquet3.fire.up" x="336" y="262" width="26" height="30" anchor_x="14" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="croquet3.reload.up" x="388" y="262" width="26" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="130"/>
  <sprite id="croquet3.windup.up" x="492" y="262" width="24" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="croquet3.windup_run.up" x="540" y="262" width="24" height="30" anchor_x="14" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="croquet3.swing.up" x="636" y="262" width="27" height="32" anchor_x="12" anchor_y="30" frames="3" frame_ms="70" loops="false"/>
  <sprite id="croquet3.dig.up" x="717" y="262" width="26" height="31" anchor_x="13" anchor_y="29" frames="4" frame_ms="90"/>
  <sprite id="croquet3.recall.up" x="821" y="262" width="26" height="29" anchor_x="14" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="croquet3.fly.up" x="873" y="262" width="26" height="33" anchor_x="14" anchor_y="30" frames="2" frame_ms="120"/>
  <sprite id="croquet3.hurt.up" x="925" y="262" width="26" height="34" anchor_x="14" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="croquet3.dodge.up" x="977" y="262" width="26" height="29" anchor_x="14" anchor_y="26" frames="6" frame_ms="55" loops="false"/>
  <sprite id="croquet3.die" x="1133" y="262" width="51" height="40" anchor_x="19" anchor_y="34" frames="6" frame_ms="120" loops="false"/>
  <sprite id="croquet3.fall" x="1439" y="262" width="30" height="36" anchor_x="12" anchor_y="31" frames="5" frame_ms="100" loops="false"/>
  <sprite id="medium0.idle.side" x="1589" y="262" width="27" height="33" anchor_x="19" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium0.run.side" x="1643" y="262" width="27" height="33" anchor_x="19" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium0.fire.side" x="1751" y="262" width="27" height="33" anchor_x="20" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="medium0.reload.side" x="0" y="302" width="28" height="32" anchor_x="19" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium0.windup.side" x="112" y="302" width="26" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="medium0.windup_run.side" x="164" y="302" width="26" height="34" anchor_x="20" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="medium0.swing.side" x="268" y="302" width="30" height="34" anchor_x="19" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium0.dig.side" x="358" y="302" width="31" height="36" anchor_x="20" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium0.recall.side" x="482" y="302" width="27" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="medium0.fly.side" x="536" y="302" width="28" height="33" anchor_x="19" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="medium0.hurt.side" x="592" y="302" width="27" height="38" anchor_x="20" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium0.dodge.side" x="646" y="302" width="30" height="31" anchor_x="19" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium0.idle.down" x="826" y="302" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium0.run.down" x="862" y="302" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium0.fire.down" x="934" y="302" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="medium0.reload.down" x="970" y="302" width="18" height="32" anchor_x="9" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium0.windup.down" x="1042" y="302" width="19" height="34" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="medium0.windup_run.down" x="1080" y="302" width="19" height="35" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="medium0.swing.down" x="1156" y="302" width="21" height="33" anchor_x="12" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium0.dig.down" x="1219" y="302" width="20" height="37" anchor_x="10" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="medium0.recall.down" x="1299" y="302" width="18" height="34" anchor_x="9" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="medium0.fly.down" x="1335" y="302" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="medium0.hurt.down" x="1371" y="302" width="18" height="39" anchor_x="9" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium0.dodge.down" x="1407" y="302" width="18" height="32" anchor_x="9" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium0.idle.up" x="1515" y="302" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium0.run.up" x="1551" y="302" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium0.fire.up" x="1623" y="302" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="medium0.reload.up" x="1659" y="302" width="19" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="medium0.windup.up" x="1735" y="302" width="18" height="32" anchor_x="11" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="medium0.windup_run.up" x="1771" y="302" width="18" height="33" anchor_x="11" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="medium0.swing.up" x="0" y="341" width="21" height="35" anchor_x="9" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium0.dig.up" x="63" y="341" width="20" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium0.recall.up" x="143" y="341" width="18" height="32" anchor_x="9" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="medium0.fly.up" x="179" y="341" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="medium0.hurt.up" x="215" y="341" width="18" height="37" anchor_x="9" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium0.dodge.up" x="251" y="341" width="18" height="34" anchor_x="9" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium0.die" x="359" y="341" width="45" height="43" anchor_x="20" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="medium0.fall" x="629" y="341" width="20" height="42" anchor_x="9" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="medium1.idle.side" x="729" y="341" width="27" height="33" anchor_x="19" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium1.run.side" x="783" y="341" width="27" height="33" anchor_x="19" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium1.fire.side" x="891" y="341" width="27" height="33" anchor_x="20" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="medium1.reload.side" x="945" y="341" width="28" height="32" anchor_x="19" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium1.windup.side" x="1057" y="341" width="26" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="medium1.windup_run.side" x="1109" y="341" width="26" height="34" anchor_x="20" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="medium1.swing.side" x="1213" y="341" width="30" height="34" anchor_x="19" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium1.dig.side" x="1303" y="341" width="31" height="36" anchor_x="20" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium1.recall.side" x="1427" y="341" width="27" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="medium1.fly.side" x="1481" y="341" width="28" height="33" anchor_x="19" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="medium1.hurt.side" x="1537" y="341" width="27" height="38" anchor_x="20" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium1.dodge.side" x="1591" y="341" width="30" height="31" anchor_x="19" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium1.idle.down" x="1771" y="341" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium1.run.down" x="0" y="384" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium1.fire.down" x="72" y="384" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="medium1.reload.down" x="108" y="384" width="18" height="32" anchor_x="9" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium1.windup.down" x="180" y="384" width="19" height="34" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="medium1.windup_run.down" x="218" y="384" width="19" height="35" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="medium1.swing.down" x="294" y="384" width="21" height="33" anchor_x="12" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium1.dig.down" x="357" y="384" width="20" height="37" anchor_x="10" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="medium1.recall.down" x="437" y="384" width="18" height="34" anchor_x="9" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="medium1.fly.down" x="473" y="384" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="medium1.hurt.down" x="509" y="384" width="18" height="39" anchor_x="9" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium1.dodge.down" x="545" y="384" width="18" height="32" anchor_x="9" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium1.idle.up" x="653" y="384" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium1.run.up" x="689" y="384" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium1.fire.up" x="761" y="384" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="medium1.reload.up" x="797" y="384" width="19" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="medium1.windup.up" x="873" y="384" width="18" height="32" anchor_x="11" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="medium1.windup_run.up" x="909" y="384" width="18" height="33" anchor_x="11" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="medium1.swing.up" x="981" y="384" width="21" height="35" anchor_x="9" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium1.dig.up" x="1044" y="384" width="20" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium1.recall.up" x="1124" y="384" width="18" height="32" anchor_x="9" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="medium1.fly.up" x="1160" y="384" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="medium1.hurt.up" x="1196" y="384" width="18" height="37" anchor_x="9" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium1.dodge.up" x="1232" y="384" width="18" height="34" anchor_x="9" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium1.die" x="1340" y="384" width="45" height="43" anchor_x="20" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="medium1.fall" x="1610" y="384" width="20" height="42" anchor_x="9" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="medium2.idle.side" x="1710" y="384" width="27" height="33" anchor_x="19" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium2.run.side" x="0" y="427" width="27" height="33" anchor_x="19" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium2.fire.side" x="108" y="427" width="27" height="33" anchor_x="20" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="medium2.reload.side" x="162" y="427" width="28" height="32" anchor_x="19" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium2.windup.side" x="274" y="427" width="26" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="medium2.windup_run.side" x="326" y="427" width="26" height="34" anchor_x="20" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="medium2.swing.side" x="430" y="427" width="30" height="34" anchor_x="19" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium2.dig.side" x="520" y="427" width="31" height="36" anchor_x="20" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium2.recall.side" x="644" y="427" width="27" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="medium2.fly.side" x="698" y="427" width="28" height="33" anchor_x="19" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="medium2.hurt.side" x="754" y="427" width="27" height="38" anchor_x="20" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium2.dodge.side" x="808" y="427" width="30" height="31" anchor_x="19" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium2.idle.down" x="988" y="427" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium2.run.down" x="1024" y="427" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium2.fire.down" x="1096" y="427" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="medium2.reload.down" x="1132" y="427" width="18" height="32" anchor_x="9" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium2.windup.down" x="1204" y="427" width="19" height="34" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="medium2.windup_run.down" x="1242" y="427" width="19" height="35" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="medium2.swing.down" x="1318" y="427" width="21" height="33" anchor_x="12" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium2.dig.down" x="1381" y="427" width="20" height="37" anchor_x="10" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="medium2.recall.down" x="1461" y="427" width="18" height="34" anchor_x="9" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="medium2.fly.down" x="1497" y="427" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="medium2.hurt.down" x="1533" y="427" width="18" height="39" anchor_x="9" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium2.dodge.down" x="1569" y="427" width="18" height="32" anchor_x="9" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium2.idle.up" x="1677" y="427" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium2.run.up" x="1713" y="427" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium2.fire.up" x="1785" y="427" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="medium2.reload.up" x="0" y="466" width="19" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="medium2.windup.up" x="76" y="466" width="18" height="32" anchor_x="11" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="medium2.windup_run.up" x="112" y="466" width="18" height="33" anchor_x="11" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="medium2.swing.up" x="184" y="466" width="21" height="35" anchor_x="9" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium2.dig.up" x="247" y="466" width="20" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium2.recall.up" x="327" y="466" width="18" height="32" anchor_x="9" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="medium2.fly.up" x="363" y="466" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="medium2.hurt.up" x="399" y="466" width="18" height="37" anchor_x="9" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium2.dodge.up" x="435" y="466" width="18" height="34" anchor_x="9" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium2.die" x="543" y="466" width="45" height="43" anchor_x="20" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="medium2.fall" x="813" y="466" width="20" height="42" anchor_x="9" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="medium3.idle.side" x="913" y="466" width="27" height="33" anchor_x="19" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium3.run.side" x="967" y="466" width="27" height="33" anchor_x="19" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium3.fire.side" x="1075" y="466" width="27" height="33" anchor_x="20" anchor_y="34" frames="2" frame_ms="60"/>
  <sprite id="medium3.reload.side" x="1129" y="466" width="28" height="32" anchor_x="19" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium3.windup.side" x="1241" y="466" width="26" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="110"/>
  <sprite id="medium3.windup_run.side" x="1293" y="466" width="26" height="34" anchor_x="20" anchor_y="34" frames="4" frame_ms="110"/>
  <sprite id="medium3.swing.side" x="1397" y="466" width="30" height="34" anchor_x="19" anchor_y="34" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium3.dig.side" x="1487" y="466" width="31" height="36" anchor_x="20" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium3.recall.side" x="1611" y="466" width="27" height="33" anchor_x="20" anchor_y="33" frames="2" frame_ms="80"/>
  <sprite id="medium3.fly.side" x="1665" y="466" width="28" height="33" anchor_x="19" anchor_y="34" frames="2" frame_ms="120"/>
  <sprite id="medium3.hurt.side" x="1721" y="466" width="27" height="38" anchor_x="20" anchor_y="38" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium3.dodge.side" x="0" y="509" width="30" height="31" anchor_x="19" anchor_y="30" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium3.idle.down" x="180" y="509" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium3.run.down" x="216" y="509" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium3.fire.down" x="288" y="509" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="60"/>
  <sprite id="medium3.reload.down" x="324" y="509" width="18" height="32" anchor_x="9" anchor_y="32" frames="4" frame_ms="130"/>
  <sprite id="medium3.windup.down" x="396" y="509" width="19" height="34" anchor_x="8" anchor_y="34" frames="2" frame_ms="110"/>
  <sprite id="medium3.windup_run.down" x="434" y="509" width="19" height="35" anchor_x="8" anchor_y="35" frames="4" frame_ms="110"/>
  <sprite id="medium3.swing.down" x="510" y="509" width="21" height="33" anchor_x="12" anchor_y="33" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium3.dig.down" x="573" y="509" width="20" height="37" anchor_x="10" anchor_y="35" frames="4" frame_ms="90"/>
  <sprite id="medium3.recall.down" x="653" y="509" width="18" height="34" anchor_x="9" anchor_y="34" frames="2" frame_ms="80"/>
  <sprite id="medium3.fly.down" x="689" y="509" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="120"/>
  <sprite id="medium3.hurt.down" x="725" y="509" width="18" height="39" anchor_x="9" anchor_y="39" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium3.dodge.down" x="761" y="509" width="18" height="32" anchor_x="9" anchor_y="29" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium3.idle.up" x="869" y="509" width="18" height="33" anchor_x="9" anchor_y="33" frames="2" frame_ms="400"/>
  <sprite id="medium3.run.up" x="905" y="509" width="18" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="90"/>
  <sprite id="medium3.fire.up" x="977" y="509" width="18" height="32" anchor_x="9" anchor_y="33" frames="2" frame_ms="60"/>
  <sprite id="medium3.reload.up" x="1013" y="509" width="19" height="33" anchor_x="9" anchor_y="33" frames="4" frame_ms="130"/>
  <sprite id="medium3.windup.up" x="1089" y="509" width="18" height="32" anchor_x="11" anchor_y="32" frames="2" frame_ms="110"/>
  <sprite id="medium3.windup_run.up" x="1125" y="509" width="18" height="33" anchor_x="11" anchor_y="33" frames="4" frame_ms="110"/>
  <sprite id="medium3.swing.up" x="1197" y="509" width="21" height="35" anchor_x="9" anchor_y="35" frames="3" frame_ms="70" loops="false"/>
  <sprite id="medium3.dig.up" x="1260" y="509" width="20" height="36" anchor_x="10" anchor_y="34" frames="4" frame_ms="90"/>
  <sprite id="medium3.recall.up" x="1340" y="509" width="18" height="32" anchor_x="9" anchor_y="32" frames="2" frame_ms="80"/>
  <sprite id="medium3.fly.up" x="1376" y="509" width="18" height="34" anchor_x="9" anchor_y="35" frames="2" frame_ms="120"/>
  <sprite id="medium3.hurt.up" x="1412" y="509" width="18" height="37" anchor_x="9" anchor_y="37" frames="2" frame_ms="90" loops="false"/>
  <sprite id="medium3.dodge.up" x="1448" y="509" width="18" height="34" anchor_x="9" anchor_y="31" frames="6" frame_ms="55" loops="false"/>
  <sprite id="medium3.die" x="1556" y="509" width="45" height="43" anchor_x="20" anchor_y="38" frames="6" frame_ms="120" loops="false"/>
  <sprite id="medium3.fall" x="0" y="552" width="20" height="42" anchor_x="9" anchor_y="36" frames="5" frame_ms="100" loops="false"/>
  <sprite id="miser0.idle.side" x="100" y="552" width="32" height="28" anchor_x="17" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser0.run.side" x="164" y="552" width="32" height="28" anchor_x="17" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser0.fire.side" x="292" y="552" width="32" height="29" anchor_x="18" anchor_y="27" frames="2" frame_ms="60"/>
  <sprite id="miser0.reload.side" x="356" y="552" width="33" height="27" anchor_x="17" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser0.windup.side" x="488" y="552" width="24" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="110"/>
  <sprite id="miser0.windup_run.side" x="536" y="552" width="24" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="110"/>
  <sprite id="miser0.swing.side" x="632" y="552" width="27" height="29" anchor_x="9" anchor_y="27" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser0.dig.side" x="713" y="552" width="29" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser0.recall.side" x="829" y="552" width="32" height="28" anchor_x="18" anchor_y="26" frames="2" frame_ms="80"/>
  <sprite id="miser0.fly.side" x="893" y="552" width="33" height="30" anchor_x="17" anchor_y="27" frames="2" frame_ms="120"/>
  <sprite id="miser0.hurt.side" x="959" y="552" width="32" height="33" anchor_x="18" anchor_y="31" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser0.dodge.side" x="1023" y="552" width="35" height="31" anchor_x="17" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser0.idle.down" x="1233" y="552" width="26" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser0.run.down" x="1285" y="552" width="26" height="28" anchor_x="9" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser0.fire.down" x="1389" y="552" width="26" height="30" anchor_x="9" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="miser0.reload.down" x="1441" y="552" width="26" height="27" anchor_x="9" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser0.windup.down" x="1545" y="552" width="20" height="29" anchor_x="7" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="miser0.windup_run.down" x="1585" y="552" width="20" height="30" anchor_x="7" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="miser0.swing.down" x="1665" y="552" width="23" height="28" anchor_x="12" anchor_y="26" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser0.dig.down" x="1734" y="552" width="22" height="30" anchor_x="10" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="miser0.recall.down" x="0" y="594" width="26" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="miser0.fly.down" x="52" y="594" width="26" height="29" anchor_x="9" anchor_y="26" frames="2" frame_ms="120"/>
  <sprite id="miser0.hurt.down" x="104" y="594" width="26" height="34" anchor_x="9" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser0.dodge.down" x="156" y="594" width="28" height="25" anchor_x="11" anchor_y="22" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser0.idle.up" x="324" y="594" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser0.run.up" x="368" y="594" width="22" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser0.fire.up" x="456" y="594" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="60"/>
  <sprite id="miser0.reload.up" x="500" y="594" width="23" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="miser0.windup.up" x="592" y="594" width="21" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="110"/>
  <sprite id="miser0.windup_run.up" x="634" y="594" width="21" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="110"/>
  <sprite id="miser0.swing.up" x="718" y="594" width="23" height="30" anchor_x="11" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser0.dig.up" x="787" y="594" width="22" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser0.recall.up" x="875" y="594" width="22" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="80"/>
  <sprite id="miser0.fly.up" x="919" y="594" width="22" height="31" anchor_x="13" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="miser0.hurt.up" x="963" y="594" width="22" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser0.dodge.up" x="1007" y="594" width="24" height="27" anchor_x="13" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser0.die" x="1151" y="594" width="47" height="41" anchor_x="18" anchor_y="36" frames="6" frame_ms="120" loops="false"/>
  <sprite id="miser0.fall" x="1433" y="594" width="26" height="36" anchor_x="9" anchor_y="29" frames="5" frame_ms="100" loops="false"/>
  <sprite id="miser1.idle.side" x="1563" y="594" width="32" height="28" anchor_x="17" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser1.run.side" x="1627" y="594" width="32" height="28" anchor_x="17" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser1.fire.side" x="1755" y="594" width="32" height="29" anchor_x="18" anchor_y="27" frames="2" frame_ms="60"/>
  <sprite id="miser1.reload.side" x="0" y="635" width="33" height="27" anchor_x="17" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser1.windup.side" x="132" y="635" width="24" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="110"/>
  <sprite id="miser1.windup_run.side" x="180" y="635" width="24" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="110"/>
  <sprite id="miser1.swing.side" x="276" y="635" width="27" height="29" anchor_x="9" anchor_y="27" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser1.dig.side" x="357" y="635" width="29" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser1.recall.side" x="473" y="635" width="32" height="28" anchor_x="18" anchor_y="26" frames="2" frame_ms="80"/>
  <sprite id="miser1.fly.side" x="537" y="635" width="33" height="30" anchor_x="17" anchor_y="27" frames="2" frame_ms="120"/>
  <sprite id="miser1.hurt.side" x="603" y="635" width="32" height="33" anchor_x="18" anchor_y="31" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser1.dodge.side" x="667" y="635" width="35" height="31" anchor_x="17" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser1.idle.down" x="877" y="635" width="26" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser1.run.down" x="929" y="635" width="26" height="28" anchor_x="9" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser1.fire.down" x="1033" y="635" width="26" height="30" anchor_x="9" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="miser1.reload.down" x="1085" y="635" width="26" height="27" anchor_x="9" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser1.windup.down" x="1189" y="635" width="20" height="29" anchor_x="7" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="miser1.windup_run.down" x="1229" y="635" width="20" height="30" anchor_x="7" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="miser1.swing.down" x="1309" y="635" width="23" height="28" anchor_x="12" anchor_y="26" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser1.dig.down" x="1378" y="635" width="22" height="30" anchor_x="10" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="miser1.recall.down" x="1466" y="635" width="26" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="miser1.fly.down" x="1518" y="635" width="26" height="29" anchor_x="9" anchor_y="26" frames="2" frame_ms="120"/>
  <sprite id="miser1.hurt.down" x="1570" y="635" width="26" height="34" anchor_x="9" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser1.dodge.down" x="1622" y="635" width="28" height="25" anchor_x="11" anchor_y="22" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser1.idle.up" x="1790" y="635" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser1.run.up" x="0" y="669" width="22" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser1.fire.up" x="88" y="669" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="60"/>
  <sprite id="miser1.reload.up" x="132" y="669" width="23" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="miser1.windup.up" x="224" y="669" width="21" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="110"/>
  <sprite id="miser1.windup_run.up" x="266" y="669" width="21" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="110"/>
  <sprite id="miser1.swing.up" x="350" y="669" width="23" height="30" anchor_x="11" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser1.dig.up" x="419" y="669" width="22" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser1.recall.up" x="507" y="669" width="22" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="80"/>
  <sprite id="miser1.fly.up" x="551" y="669" width="22" height="31" anchor_x="13" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="miser1.hurt.up" x="595" y="669" width="22" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser1.dodge.up" x="639" y="669" width="24" height="27" anchor_x="13" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser1.die" x="783" y="669" width="47" height="41" anchor_x="18" anchor_y="36" frames="6" frame_ms="120" loops="false"/>
  <sprite id="miser1.fall" x="1065" y="669" width="26" height="36" anchor_x="9" anchor_y="29" frames="5" frame_ms="100" loops="false"/>
  <sprite id="miser2.idle.side" x="1195" y="669" width="32" height="28" anchor_x="17" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser2.run.side" x="1259" y="669" width="32" height="28" anchor_x="17" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser2.fire.side" x="1387" y="669" width="32" height="29" anchor_x="18" anchor_y="27" frames="2" frame_ms="60"/>
  <sprite id="miser2.reload.side" x="1451" y="669" width="33" height="27" anchor_x="17" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser2.windup.side" x="1583" y="669" width="24" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="110"/>
  <sprite id="miser2.windup_run.side" x="1631" y="669" width="24" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="110"/>
  <sprite id="miser2.swing.side" x="1727" y="669" width="27" height="29" anchor_x="9" anchor_y="27" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser2.dig.side" x="0" y="710" width="29" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser2.recall.side" x="116" y="710" width="32" height="28" anchor_x="18" anchor_y="26" frames="2" frame_ms="80"/>
  <sprite id="miser2.fly.side" x="180" y="710" width="33" height="30" anchor_x="17" anchor_y="27" frames="2" frame_ms="120"/>
  <sprite id="miser2.hurt.side" x="246" y="710" width="32" height="33" anchor_x="18" anchor_y="31" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser2.dodge.side" x="310" y="710" width="35" height="31" anchor_x="17" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser2.idle.down" x="520" y="710" width="26" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser2.run.down" x="572" y="710" width="26" height="28" anchor_x="9" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser2.fire.down" x="676" y="710" width="26" height="30" anchor_x="9" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="miser2.reload.down" x="728" y="710" width="26" height="27" anchor_x="9" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser2.windup.down" x="832" y="710" width="20" height="29" anchor_x="7" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="miser2.windup_run.down" x="872" y="710" width="20" height="30" anchor_x="7" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="miser2.swing.down" x="952" y="710" width="23" height="28" anchor_x="12" anchor_y="26" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser2.dig.down" x="1021" y="710" width="22" height="30" anchor_x="10" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="miser2.recall.down" x="1109" y="710" width="26" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="miser2.fly.down" x="1161" y="710" width="26" height="29" anchor_x="9" anchor_y="26" frames="2" frame_ms="120"/>
  <sprite id="miser2.hurt.down" x="1213" y="710" width="26" height="34" anchor_x="9" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser2.dodge.down" x="1265" y="710" width="28" height="25" anchor_x="11" anchor_y="22" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser2.idle.up" x="1433" y="710" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser2.run.up" x="1477" y="710" width="22" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser2.fire.up" x="1565" y="710" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="60"/>
  <sprite id="miser2.reload.up" x="1609" y="710" width="23" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="miser2.windup.up" x="1701" y="710" width="21" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="110"/>
  <sprite id="miser2.windup_run.up" x="1743" y="710" width="21" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="110"/>
  <sprite id="miser2.swing.up" x="0" y="744" width="23" height="30" anchor_x="11" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser2.dig.up" x="69" y="744" width="22" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser2.recall.up" x="157" y="744" width="22" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="80"/>
  <sprite id="miser2.fly.up" x="201" y="744" width="22" height="31" anchor_x="13" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="miser2.hurt.up" x="245" y="744" width="22" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser2.dodge.up" x="289" y="744" width="24" height="27" anchor_x="13" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser2.die" x="433" y="744" width="47" height="41" anchor_x="18" anchor_y="36" frames="6" frame_ms="120" loops="false"/>
  <sprite id="miser2.fall" x="715" y="744" width="26" height="36" anchor_x="9" anchor_y="29" frames="5" frame_ms="100" loops="false"/>
  <sprite id="miser3.idle.side" x="845" y="744" width="32" height="28" anchor_x="17" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser3.run.side" x="909" y="744" width="32" height="28" anchor_x="17" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser3.fire.side" x="1037" y="744" width="32" height="29" anchor_x="18" anchor_y="27" frames="2" frame_ms="60"/>
  <sprite id="miser3.reload.side" x="1101" y="744" width="33" height="27" anchor_x="17" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser3.windup.side" x="1233" y="744" width="24" height="28" anchor_x="11" anchor_y="26" frames="2" frame_ms="110"/>
  <sprite id="miser3.windup_run.side" x="1281" y="744" width="24" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="110"/>
  <sprite id="miser3.swing.side" x="1377" y="744" width="27" height="29" anchor_x="9" anchor_y="27" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser3.dig.side" x="1458" y="744" width="29" height="29" anchor_x="11" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser3.recall.side" x="1574" y="744" width="32" height="28" anchor_x="18" anchor_y="26" frames="2" frame_ms="80"/>
  <sprite id="miser3.fly.side" x="1638" y="744" width="33" height="30" anchor_x="17" anchor_y="27" frames="2" frame_ms="120"/>
  <sprite id="miser3.hurt.side" x="1704" y="744" width="32" height="33" anchor_x="18" anchor_y="31" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser3.dodge.side" x="0" y="785" width="35" height="31" anchor_x="17" anchor_y="25" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser3.idle.down" x="210" y="785" width="26" height="28" anchor_x="9" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser3.run.down" x="262" y="785" width="26" height="28" anchor_x="9" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser3.fire.down" x="366" y="785" width="26" height="30" anchor_x="9" anchor_y="28" frames="2" frame_ms="60"/>
  <sprite id="miser3.reload.down" x="418" y="785" width="26" height="27" anchor_x="9" anchor_y="25" frames="4" frame_ms="130"/>
  <sprite id="miser3.windup.down" x="522" y="785" width="20" height="29" anchor_x="7" anchor_y="27" frames="2" frame_ms="110"/>
  <sprite id="miser3.windup_run.down" x="562" y="785" width="20" height="30" anchor_x="7" anchor_y="28" frames="4" frame_ms="110"/>
  <sprite id="miser3.swing.down" x="642" y="785" width="23" height="28" anchor_x="12" anchor_y="26" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser3.dig.down" x="711" y="785" width="22" height="30" anchor_x="10" anchor_y="28" frames="4" frame_ms="90"/>
  <sprite id="miser3.recall.down" x="799" y="785" width="26" height="29" anchor_x="9" anchor_y="27" frames="2" frame_ms="80"/>
  <sprite id="miser3.fly.down" x="851" y="785" width="26" height="29" anchor_x="9" anchor_y="26" frames="2" frame_ms="120"/>
  <sprite id="miser3.hurt.down" x="903" y="785" width="26" height="34" anchor_x="9" anchor_y="32" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser3.dodge.down" x="955" y="785" width="28" height="25" anchor_x="11" anchor_y="22" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser3.idle.up" x="1123" y="785" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="400"/>
  <sprite id="miser3.run.up" x="1167" y="785" width="22" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="90"/>
  <sprite id="miser3.fire.up" x="1255" y="785" width="22" height="28" anchor_x="13" anchor_y="26" frames="2" frame_ms="60"/>
  <sprite id="miser3.reload.up" x="1299" y="785" width="23" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="130"/>
  <sprite id="miser3.windup.up" x="1391" y="785" width="21" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="110"/>
  <sprite id="miser3.windup_run.up" x="1433" y="785" width="21" height="28" anchor_x="13" anchor_y="26" frames="4" frame_ms="110"/>
  <sprite id="miser3.swing.up" x="1517" y="785" width="23" height="30" anchor_x="11" anchor_y="28" frames="3" frame_ms="70" loops="false"/>
  <sprite id="miser3.dig.up" x="1586" y="785" width="22" height="29" anchor_x="12" anchor_y="27" frames="4" frame_ms="90"/>
  <sprite id="miser3.recall.up" x="1674" y="785" width="22" height="27" anchor_x="13" anchor_y="25" frames="2" frame_ms="80"/>
  <sprite id="miser3.fly.up" x="1718" y="785" width="22" height="31" anchor_x="13" anchor_y="28" frames="2" frame_ms="120"/>
  <sprite id="miser3.hurt.up" x="1762" y="785" width="22" height="32" anchor_x="13" anchor_y="30" frames="2" frame_ms="90" loops="false"/>
  <sprite id="miser3.dodge.up" x="0" y="819" width="24" height="27" anchor_x="13" anchor_y="24" frames="6" frame_ms="55" loops="false"/>
  <sprite id="miser3.die" x="144" y="819" width="47" height="41" anchor_x="18" anchor_y="36" frames="6" frame_ms="120" loops="false"/>
  <sprite id="miser3.fall" x="426" y="819" width="26" height="36" anchor_x="9" anchor_y="29" frames="5" frame_ms="100" loops="false"/>
  <sprite id="mallet" x="556" y="819" width="15" height="14" anchor_x="7" anchor_y="7"/>
  <sprite id="planchette" x="571" y="819" width="15" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="cane" x="586" y="819" width="12" height="15" anchor_x="5" anchor_y="7"/>
  <sprite id="armour.gold" x="598" y="819" width="11" height="11" anchor_x="5" anchor_y="5"/>
  <sprite id="armour.empty" x="609" y="819" width="11" height="11" anchor_x="5" anchor_y="5"/>
  <sprite id="mallet.held" x="0" y="860" width="52" height="52" anchor_x="26" anchor_y="26" frames="32" frame_ms="100"/>
  <sprite id="cane.held" x="0" y="912" width="58" height="58" anchor_x="29" anchor_y="29" frames="32" frame_ms="100"/>
  <sprite id="planchette.held" x="0" y="970" width="16" height="15" anchor_x="8" anchor_y="7" frames="32" frame_ms="100"/>
  <sprite id="mallet.smear0" x="512" y="970" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="mallet.smear1" x="0" y="1038" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="mallet.smear2" x="0" y="1106" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="planchette.smear0" x="0" y="1174" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="planchette.smear1" x="0" y="1242" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="planchette.smear2" x="0" y="1310" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="cane.smear0" x="0" y="1378" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="cane.smear1" x="0" y="1446" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="cane.smear2" x="0" y="1514" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="gold_ball6.side" x="1088" y="1514" width="14" height="14" anchor_x="7" anchor_y="7" frames="12" frame_ms="100"/>
  <sprite id="gold_ball6.down" x="1256" y="1514" width="14" height="14" anchor_x="7" anchor_y="7" frames="12" frame_ms="100"/>
  <sprite id="gold_ball6.burst" x="1424" y="1514" width="28" height="30" anchor_x="14" anchor_y="15" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball8.side" x="1508" y="1514" width="18" height="18" anchor_x="9" anchor_y="9" frames="12" frame_ms="100"/>
  <sprite id="gold_ball8.down" x="0" y="1582" width="18" height="18" anchor_x="9" anchor_y="9" frames="12" frame_ms="100"/>
  <sprite id="gold_ball8.burst" x="216" y="1582" width="32" height="34" anchor_x="16" anchor_y="17" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball10.side" x="312" y="1582" width="22" height="22" anchor_x="11" anchor_y="11" frames="12" frame_ms="100"/>
  <sprite id="gold_ball10.down" x="576" y="1582" width="22" height="22" anchor_x="11" anchor_y="11" frames="12" frame_ms="100"/>
  <sprite id="gold_ball10.burst" x="840" y="1582" width="36" height="38" anchor_x="18" anchor_y="19" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball12.side" x="948" y="1582" width="26" height="26" anchor_x="13" anchor_y="13" frames="12" frame_ms="100"/>
  <sprite id="gold_ball12.down" x="1260" y="1582" width="26" height="26" anchor_x="13" anchor_y="13" frames="12" frame_ms="100"/>
  <sprite id="gold_ball12.burst" x="1572" y="1582" width="40" height="42" anchor_x="20" anchor_y="21" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball14.side" x="0" y="1624" width="30" height="30" anchor_x="15" anchor_y="15" frames="12" frame_ms="100"/>
  <sprite id="gold_ball14.down" x="360" y="1624" width="30" height="30" anchor_x="15" anchor_y="15" frames="12" frame_ms="100"/>
  <sprite id="gold_ball14.burst" x="720" y="1624" width="44" height="46" anchor_x="22" anchor_y="23" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball16.side" x="852" y="1624" width="34" height="34" anchor_x="17" anchor_y="17" frames="12" frame_ms="100"/>
  <sprite id="gold_ball16.down" x="1260" y="1624" width="34" height="34" anchor_x="17" anchor_y="17" frames="12" frame_ms="100"/>
  <sprite id="gold_ball16.burst" x="1668" y="1624" width="48" height="50" anchor_x="24" anchor_y="25" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball18.side" x="0" y="1674" width="38" height="38" anchor_x="19" anchor_y="19" frames="12" frame_ms="100"/>
  <sprite id="gold_ball18.down" x="456" y="1674" width="38" height="38" anchor_x="19" anchor_y="19" frames="12" frame_ms="100"/>
  <sprite id="gold_ball18.burst" x="912" y="1674" width="52" height="54" anchor_x="26" anchor_y="27" frames="3" frame_ms="40" loops="false"/>
  <sprite id="gold_ball20.side" x="1068" y="1674" width="42" height="42" anchor_x="21" anchor_y="21" frames="12" frame_ms="100"/>
  <sprite id="gold_ball20.down" x="0" y="1728" width="42" height="42" anchor_x="21" anchor_y="21" frames="12" frame_ms="100"/>
  <sprite id="gold_ball20.burst" x="504" y="1728" width="56" height="58" anchor_x="28" anchor_y="29" frames="3" frame_ms="40" loops="false"/>
</sprites>
