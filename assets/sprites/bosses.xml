<!-- Written by tools/make-art. -->
<sprites image="bosses.png">
  <sprite id="tax_collector.idle.side" x="0" y="0" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.side" x="216" y="0" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.side" x="540" y="0" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.side" x="654" y="0" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.side" x="762" y="0" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.side" x="936" y="0" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.idle.down" x="992" y="0" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.down" x="1208" y="0" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.down" x="0" y="72" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.down" x="114" y="72" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.down" x="222" y="72" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.down" x="396" y="72" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.idle.up" x="452" y="72" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.up" x="668" y="72" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.up" x="992" y="72" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.up" x="1106" y="72" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.up" x="1214" y="72" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.up" x="1388" y="72" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.sleep" x="1444" y="72" width="53" height="63" anchor_x="26" anchor_y="61" frames="2" frame_ms="700"/>
  <sprite id="tax_collector.rise" x="0" y="144" width="62" height="73" anchor_x="31" anchor_y="70" frames="6" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.parts" x="372" y="144" width="13" height="10" anchor_x="7" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="tax_collector.enter" x="437" y="144" width="76" height="91" anchor_x="39" anchor_y="86" frames="15" frame_ms="100" loops="false"/>
  <sprite id="tax_collector.die" x="0" y="235" width="100" height="99" anchor_x="45" anchor_y="92" frames="16" frame_ms="125" loops="false"/>
  <sprite id="bone_golem.idle.side" x="0" y="334" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.side" x="272" y="334" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.side" x="544" y="334" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.side" x="676" y="334" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.side" x="798" y="334" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.side" x="1078" y="334" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.idle.down" x="1145" y="334" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.down" x="0" y="406" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.down" x="272" y="406" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.down" x="404" y="406" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.down" x="526" y="406" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.down" x="806" y="406" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.idle.up" x="873" y="406" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.up" x="1145" y="406" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.up" x="1417" y="406" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.up" x="0" y="478" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.up" x="122" y="478" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.up" x="402" y="478" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.sleep" x="469" y="478" width="66" height="55" anchor_x="33" anchor_y="53" frames="2" frame_ms="700"/>
  <sprite id="bone_golem.rise" x="601" y="478" width="68" height="66" anchor_x="34" anchor_y="63" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.parts" x="1009" y="478" width="13" height="10" anchor_x="6" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bone_golem.bare.idle.side" x="1074" y="478" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.side" x="1238" y="478" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.side" x="1406" y="478" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.side" x="1484" y="478" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.side" x="0" y="548" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.side" x="272" y="548" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.idle.down" x="313" y="548" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.down" x="477" y="548" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.down" x="645" y="548" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.down" x="723" y="548" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.down" x="795" y="548" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.down" x="1067" y="548" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.idle.up" x="1108" y="548" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.up" x="1272" y="548" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.up" x="1440" y="548" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.up" x="1518" y="548" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.up" x="0" y="613" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.up" x="272" y="613" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.sleep" x="313" y="613" width="41" height="49" anchor_x="20" anchor_y="47" frames="2" frame_ms="700"/>
  <sprite id="bone_golem.bare.rise" x="395" y="613" width="62" height="60" anchor_x="31" anchor_y="57" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.parts" x="767" y="613" width="13" height="10" anchor_x="6" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bone_golem.enter" x="0" y="678" width="82" height="79" anchor_x="41" anchor_y="75" frames="15" frame_ms="100" loops="false"/>
  <sprite id="bone_golem.die" x="0" y="757" width="100" height="95" anchor_x="49" anchor_y="90" frames="16" frame_ms="125" loops="false"/>
  <sprite id="bone_golem.bare.die" x="0" y="852" width="100" height="95" anchor_x="49" anchor_y="90" frames="16" frame_ms="125" loops="false"/>
  <sprite id="drowned_bishop.idle.side" x="0" y="947" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.side" x="220" y="947" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.side" x="440" y="947" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.side" x="554" y="947" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.side" x="662" y="947" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.side" x="898" y="947" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.idle.down" x="957" y="947" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.down" x="1177" y="947" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.down" x="1397" y="947" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.down" x="0" y="1019" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.down" x="108" y="1019" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.down" x="344" y="1019" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.idle.up" x="403" y="1019" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.up" x="623" y="1019" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.up" x="843" y="1019" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.up" x="957" y="1019" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.up" x="1065" y="1019" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.up" x="1301" y="1019" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.sleep" x="1360" y="1019" width="52" height="68" anchor_x="22" anchor_y="67" frames="2" frame_ms="700"/>
  <sprite id="drowned_bishop.rise" x="0" y="1091" width="57" height="73" anchor_x="27" anchor_y="70" frames="6" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.parts" x="342" y="1091" width="11" height="9" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
  <sprite id="drowned_bishop.enter" x="397" y="1091" width="59" height="74" anchor_x="29" anchor_y="71" frames="15" frame_ms="100" loops="false"/>
  <sprite id="drowned_bishop.die" x="0" y="1165" width="100" height="97" anchor_x="51" anchor_y="93" frames="16" frame_ms="125" loops="false"/>
</sprites>
