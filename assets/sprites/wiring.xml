<!-- Written by tools/make-art. -->
<sprites image="wiring.png">
  <sprite id="switch.off" x="0" y="0" width="23" height="22" anchor_x="13" anchor_y="19"/>
  <sprite id="switch.turning" x="23" y="0" width="20" height="25" anchor_x="10" anchor_y="22" frames="3" frame_ms="50" loops="false"/>
  <sprite id="switch.on" x="83" y="0" width="23" height="22" anchor_x="10" anchor_y="19"/>
  <sprite id="switch.target.off" x="106" y="0" width="28" height="33" anchor_x="14" anchor_y="29"/>
  <sprite id="switch.target.turning" x="134" y="0" width="28" height="33" anchor_x="14" anchor_y="29" frames="8" frame_ms="70" loops="false"/>
  <sprite id="switch.target.on" x="358" y="0" width="36" height="33" anchor_x="18" anchor_y="29" frames="3" frame_ms="200"/>
  <sprite id="switch_catacombs.off" x="466" y="0" width="23" height="23" anchor_x="13" anchor_y="19"/>
  <sprite id="switch_catacombs.turning" x="0" y="33" width="20" height="26" anchor_x="10" anchor_y="22" frames="3" frame_ms="50" loops="false"/>
  <sprite id="switch_catacombs.on" x="60" y="33" width="23" height="23" anchor_x="10" anchor_y="19"/>
  <sprite id="switch_catacombs.target.off" x="83" y="33" width="28" height="33" anchor_x="14" anchor_y="29"/>
  <sprite id="switch_catacombs.target.turning" x="111" y="33" width="28" height="33" anchor_x="14" anchor_y="29" frames="8" frame_ms="70" loops="false"/>
  <sprite id="switch_catacombs.target.on" x="335" y="33" width="36" height="33" anchor_x="18" anchor_y="29" frames="3" frame_ms="200"/>
  <sprite id="switch_chapel.off" x="443" y="33" width="23" height="23" anchor_x="13" anchor_y="19"/>
  <sprite id="switch_chapel.turning" x="0" y="66" width="20" height="26" anchor_x="10" anchor_y="22" frames="3" frame_ms="50" loops="false"/>
  <sprite id="switch_chapel.on" x="60" y="66" width="23" height="23" anchor_x="10" anchor_y="19"/>
  <sprite id="switch_chapel.target.off" x="83" y="66" width="28" height="33" anchor_x="14" anchor_y="29"/>
  <sprite id="switch_chapel.target.turning" x="111" y="66" width="28" height="33" anchor_x="14" anchor_y="29" frames="8" frame_ms="70" loops="false"/>
  <sprite id="switch_chapel.target.on" x="335" y="66" width="36" height="33" anchor_x="18" anchor_y="29" frames="3" frame_ms="200"/>
  <sprite id="bank_shot" x="443" y="66" width="17" height="11" anchor_x="9" anchor_y="11"/>
  <sprite id="door.shut" x="460" y="66" width="16" height="26" anchor_x="8" anchor_y="26"/>
  <sprite id="door.opening" x="0" y="99" width="16" height="25" anchor_x="8" anchor_y="25" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door.open" x="128" y="99" width="11" height="2" anchor_x="6" anchor_y="3"/>
  <sprite id="door.post" x="139" y="99" width="10" height="35" anchor_x="5" anchor_y="35"/>
  <sprite id="door.side.shut" x="149" y="99" width="22" height="23" anchor_x="8" anchor_y="24"/>
  <sprite id="door.side.opening" x="171" y="99" width="22" height="24" anchor_x="8" anchor_y="24" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door.side.open" x="347" y="99" width="3" height="10" anchor_x="8" anchor_y="13"/>
  <sprite id="door.side.post" x="350" y="99" width="20" height="31" anchor_x="10" anchor_y="27"/>
  <sprite id="door.sill" x="370" y="99" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="door_catacombs.shut" x="394" y="99" width="16" height="25" anchor_x="8" anchor_y="25"/>
  <sprite id="door_catacombs.opening" x="0" y="134" width="16" height="24" anchor_x="8" anchor_y="24" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door_catacombs.open" x="128" y="134" width="11" height="2" anchor_x="6" anchor_y="3"/>
  <sprite id="door_catacombs.post" x="139" y="134" width="10" height="35" anchor_x="5" anchor_y="35"/>
  <sprite id="door_catacombs.side.shut" x="149" y="134" width="22" height="25" anchor_x="8" anchor_y="25"/>
  <sprite id="door_catacombs.side.opening" x="171" y="134" width="22" height="25" anchor_x="8" anchor_y="25" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door_catacombs.side.open" x="347" y="134" width="3" height="10" anchor_x="8" anchor_y="13"/>
  <sprite id="door_catacombs.side.post" x="350" y="134" width="20" height="31" anchor_x="10" anchor_y="27"/>
  <sprite id="door_catacombs.sill" x="370" y="134" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="door_chapel.shut" x="394" y="134" width="16" height="26" anchor_x="8" anchor_y="26"/>
  <sprite id="door_chapel.opening" x="0" y="169" width="16" height="25" anchor_x="8" anchor_y="25" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door_chapel.open" x="128" y="169" width="11" height="2" anchor_x="6" anchor_y="3"/>
  <sprite id="door_chapel.post" x="139" y="169" width="10" height="35" anchor_x="5" anchor_y="35"/>
  <sprite id="door_chapel.side.shut" x="149" y="169" width="22" height="25" anchor_x="8" anchor_y="25"/>
  <sprite id="door_chapel.side.opening" x="171" y="169" width="22" height="25" anchor_x="8" anchor_y="25" frames="8" frame_ms="40" loops="false"/>
  <sprite id="door_chapel.side.open" x="347" y="169" width="3" height="10" anchor_x="8" anchor_y="13"/>
  <sprite id="door_chapel.side.post" x="350" y="169" width="20" height="31" anchor_x="10" anchor_y="27"/>
  <sprite id="door_chapel.sill" x="370" y="169" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="padlock" x="394" y="169" width="14" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="iron_key.lock" x="408" y="169" width="14" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="brass_key.lock" x="422" y="169" width="14" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="bone_key.lock" x="436" y="169" width="14" height="15" anchor_x="7" anchor_y="7"/>
  <sprite id="barricade" x="0" y="204" width="22" height="30" anchor_x="11" anchor_y="29" frames="3" frame_ms="100"/>
  <sprite id="barricade.damaged" x="66" y="204" width="22" height="26" anchor_x="11" anchor_y="25" frames="3" frame_ms="100"/>
  <sprite id="barricade.parts" x="132" y="204" width="11" height="6" anchor_x="5" anchor_y="3" frames="4" frame_ms="100"/>
  <sprite id="barricade_catacombs" x="176" y="204" width="18" height="29" anchor_x="9" anchor_y="29" frames="3" frame_ms="100"/>
  <sprite id="barricade_catacombs.damaged" x="230" y="204" width="18" height="29" anchor_x="9" anchor_y="29" frames="3" frame_ms="100"/>
  <sprite id="barricade_catacombs.parts" x="284" y="204" width="9" height="6" anchor_x="4" anchor_y="3" frames="4" frame_ms="100"/>
  <sprite id="barricade_chapel" x="320" y="204" width="22" height="27" anchor_x="11" anchor_y="27" frames="3" frame_ms="100"/>
  <sprite id="barricade_chapel.damaged" x="386" y="204" width="22" height="24" anchor_x="11" anchor_y="24" frames="3" frame_ms="100"/>
  <sprite id="barricade_chapel.parts" x="452" y="204" width="11" height="6" anchor_x="5" anchor_y="3" frames="4" frame_ms="100"/>
  <sprite id="plate.up" x="0" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate.down" x="24" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate.up.mark" x="48" y="234" width="8" height="7" anchor_x="4" anchor_y="5"/>
  <sprite id="plate.down.mark" x="56" y="234" width="8" height="7" anchor_x="4" anchor_y="3"/>
  <sprite id="plate.gold.up" x="64" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate.gold.down" x="88" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate.gold.up.mark" x="112" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="plate.gold.down.mark" x="121" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="plate_catacombs.up" x="130" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_catacombs.down" x="154" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_catacombs.up.mark" x="178" y="234" width="8" height="7" anchor_x="4" anchor_y="5"/>
  <sprite id="plate_catacombs.down.mark" x="186" y="234" width="8" height="7" anchor_x="4" anchor_y="3"/>
  <sprite id="plate_catacombs.gold.up" x="194" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_catacombs.gold.down" x="218" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_catacombs.gold.up.mark" x="242" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="plate_catacombs.gold.down.mark" x="251" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="plate_chapel.up" x="260" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_chapel.down" x="284" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_chapel.up.mark" x="308" y="234" width="8" height="7" anchor_x="4" anchor_y="5"/>
  <sprite id="plate_chapel.down.mark" x="316" y="234" width="8" height="7" anchor_x="4" anchor_y="3"/>
  <sprite id="plate_chapel.gold.up" x="324" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_chapel.gold.down" x="348" y="234" width="24" height="24" anchor_x="12" anchor_y="12"/>
  <sprite id="plate_chapel.gold.up.mark" x="372" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="plate_chapel.gold.down.mark" x="381" y="234" width="9" height="7" anchor_x="4" anchor_y="4"/>
  <sprite id="offering_bowl" x="0" y="258" width="28" height="26" anchor_x="14" anchor_y="14" frames="6" frame_ms="100"/>
</sprites>
