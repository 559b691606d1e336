<!-- Written by tools/make-art. -->
<sprites image="bosses.png">
  <sprite id="tax_collector.idle.side" x="0" y="0" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.side" x="0" y="69" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.side" x="324" y="69" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.side" x="0" y="141" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.side" x="108" y="141" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.side" x="282" y="141" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.idle.down" x="0" y="213" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.down" x="0" y="282" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.down" x="324" y="282" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.down" x="0" y="354" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.down" x="108" y="354" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.down" x="282" y="354" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.idle.up" x="0" y="426" width="54" height="69" anchor_x="26" anchor_y="67" frames="4" frame_ms="260"/>
  <sprite id="tax_collector.move.up" x="0" y="495" width="54" height="70" anchor_x="26" anchor_y="68" frames="6" frame_ms="120"/>
  <sprite id="tax_collector.warn.up" x="324" y="495" width="57" height="72" anchor_x="29" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="tax_collector.attack.up" x="0" y="567" width="54" height="68" anchor_x="26" anchor_y="66" frames="2" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.cast.up" x="108" y="567" width="58" height="68" anchor_x="27" anchor_y="66" frames="3" frame_ms="90"/>
  <sprite id="tax_collector.hurt.up" x="282" y="567" width="56" height="72" anchor_x="28" anchor_y="70"/>
  <sprite id="tax_collector.sleep" x="338" y="567" width="53" height="63" anchor_x="26" anchor_y="61" frames="2" frame_ms="700"/>
  <sprite id="tax_collector.rise" x="0" y="639" width="62" height="73" anchor_x="31" anchor_y="70" frames="6" frame_ms="130" loops="false"/>
  <sprite id="tax_collector.parts" x="372" y="639" width="13" height="10" anchor_x="7" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bone_golem.idle.side" x="0" y="712" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.side" x="0" y="779" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.side" x="272" y="779" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.side" x="0" y="851" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.side" x="122" y="851" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.side" x="402" y="851" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.idle.down" x="0" y="921" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.down" x="0" y="988" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.down" x="272" y="988" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.down" x="0" y="1060" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.down" x="122" y="1060" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.down" x="402" y="1060" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.idle.up" x="0" y="1130" width="68" height="67" anchor_x="34" anchor_y="65" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.move.up" x="0" y="1197" width="68" height="68" anchor_x="34" anchor_y="66" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.warn.up" x="272" y="1197" width="66" height="72" anchor_x="33" anchor_y="70" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.attack.up" x="0" y="1269" width="61" height="59" anchor_x="29" anchor_y="57" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.cast.up" x="122" y="1269" width="70" height="70" anchor_x="35" anchor_y="68" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.hurt.up" x="402" y="1269" width="67" height="67" anchor_x="35" anchor_y="65"/>
  <sprite id="bone_golem.sleep" x="0" y="1339" width="66" height="55" anchor_x="33" anchor_y="53" frames="2" frame_ms="700"/>
  <sprite id="bone_golem.rise" x="0" y="1394" width="68" height="66" anchor_x="34" anchor_y="63" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.parts" x="408" y="1394" width="13" height="10" anchor_x="6" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="bone_golem.bare.idle.side" x="0" y="1460" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.side" x="164" y="1460" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.side" x="332" y="1460" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.side" x="410" y="1460" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.side" x="0" y="1523" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.side" x="272" y="1523" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.idle.down" x="313" y="1523" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.down" x="0" y="1588" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.down" x="168" y="1588" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.down" x="246" y="1588" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.down" x="0" y="1651" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.down" x="272" y="1651" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.idle.up" x="313" y="1651" width="41" height="62" anchor_x="20" anchor_y="59" frames="4" frame_ms="240"/>
  <sprite id="bone_golem.bare.move.up" x="0" y="1716" width="42" height="63" anchor_x="21" anchor_y="60" frames="4" frame_ms="200"/>
  <sprite id="bone_golem.bare.warn.up" x="168" y="1716" width="39" height="63" anchor_x="19" anchor_y="60" frames="2" frame_ms="90"/>
  <sprite id="bone_golem.bare.attack.up" x="246" y="1716" width="36" height="54" anchor_x="17" anchor_y="51" frames="2" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.cast.up" x="0" y="1779" width="68" height="65" anchor_x="34" anchor_y="62" frames="4" frame_ms="90"/>
  <sprite id="bone_golem.bare.hurt.up" x="272" y="1779" width="41" height="62" anchor_x="21" anchor_y="59"/>
  <sprite id="bone_golem.bare.sleep" x="313" y="1779" width="41" height="49" anchor_x="20" anchor_y="47" frames="2" frame_ms="700"/>
  <sprite id="bone_golem.bare.rise" x="0" y="1844" width="62" height="60" anchor_x="31" anchor_y="57" frames="6" frame_ms="130" loops="false"/>
  <sprite id="bone_golem.bare.parts" x="372" y="1844" width="13" height="10" anchor_x="6" anchor_y="5" frames="5" frame_ms="100"/>
  <sprite id="drowned_bishop.idle.side" x="0" y="1904" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.side" x="220" y="1904" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.side" x="0" y="1975" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.side" x="114" y="1975" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.side" x="222" y="1975" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.side" x="0" y="2047" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.idle.down" x="59" y="2047" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.down" x="279" y="2047" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.down" x="0" y="2118" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.down" x="114" y="2118" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.down" x="222" y="2118" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.down" x="0" y="2190" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.idle.up" x="59" y="2190" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="200"/>
  <sprite id="drowned_bishop.move.up" x="279" y="2190" width="55" height="71" anchor_x="25" anchor_y="70" frames="4" frame_ms="130"/>
  <sprite id="drowned_bishop.warn.up" x="0" y="2261" width="57" height="72" anchor_x="27" anchor_y="71" frames="2" frame_ms="90"/>
  <sprite id="drowned_bishop.attack.up" x="114" y="2261" width="54" height="69" anchor_x="23" anchor_y="68" frames="2" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.cast.up" x="222" y="2261" width="59" height="72" anchor_x="29" anchor_y="71" frames="4" frame_ms="110"/>
  <sprite id="drowned_bishop.hurt.up" x="0" y="2333" width="59" height="70" anchor_x="28" anchor_y="69"/>
  <sprite id="drowned_bishop.sleep" x="59" y="2333" width="52" height="68" anchor_x="22" anchor_y="67" frames="2" frame_ms="700"/>
  <sprite id="drowned_bishop.rise" x="163" y="2333" width="57" height="73" anchor_x="27" anchor_y="70" frames="6" frame_ms="130" loops="false"/>
  <sprite id="drowned_bishop.parts" x="0" y="2406" width="11" height="9" anchor_x="6" anchor_y="4" frames="5" frame_ms="100"/>
</sprites>
