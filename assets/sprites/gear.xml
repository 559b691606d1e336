<!-- Written by tools/make-art. -->
<sprites image="gear.png">
  <sprite id="shovel.held" x="0" y="0" width="52" height="52" anchor_x="26" anchor_y="26" frames="32" frame_ms="100"/>
  <sprite id="lodestone.held" x="0" y="52" width="32" height="32" anchor_x="16" anchor_y="16" frames="32" frame_ms="100"/>
  <sprite id="spear.flying" x="0" y="84" width="28" height="28" anchor_x="14" anchor_y="14" frames="32" frame_ms="100"/>
  <sprite id="smear0" x="0" y="112" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear1" x="0" y="180" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear2" x="0" y="248" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="muzzle0" x="1088" y="248" width="38" height="38" anchor_x="19" anchor_y="19" frames="16" frame_ms="100"/>
  <sprite id="muzzle1" x="0" y="316" width="34" height="34" anchor_x="17" anchor_y="17" frames="16" frame_ms="100"/>
  <sprite id="bullet" x="544" y="316" width="28" height="28" anchor_x="14" anchor_y="14" frames="32" frame_ms="100"/>
  <sprite id="pellet" x="1440" y="316" width="8" height="8" anchor_x="4" anchor_y="4" frames="16" frame_ms="100"/>
  <sprite id="nail" x="1568" y="316" width="12" height="12" anchor_x="6" anchor_y="6" frames="16" frame_ms="100"/>
  <sprite id="hex_bolt" x="0" y="350" width="30" height="30" anchor_x="15" anchor_y="15" frames="16" frame_ms="100"/>
  <sprite id="skip_shot" x="480" y="350" width="22" height="22" anchor_x="11" anchor_y="11" frames="32" frame_ms="100"/>
  <sprite id="bolt" x="0" y="380" width="26" height="26" anchor_x="13" anchor_y="13" frames="32" frame_ms="100"/>
  <sprite id="censer_flame" x="832" y="380" width="26" height="26" anchor_x="13" anchor_y="13" frames="16" frame_ms="100"/>
  <sprite id="wisp" x="1248" y="380" width="9" height="12" anchor_x="5" anchor_y="8" frames="4" frame_ms="80"/>
  <sprite id="mortar_shell" x="1284" y="380" width="10" height="19" anchor_x="5" anchor_y="13" frames="4" frame_ms="60"/>
  <sprite id="spark" x="1324" y="380" width="7" height="7" anchor_x="3" anchor_y="3" frames="3" frame_ms="40"/>
  <sprite id="coal" x="1345" y="380" width="7" height="7" anchor_x="3" anchor_y="3" frames="2" frame_ms="80"/>
  <sprite id="parcel" x="1359" y="380" width="9" height="7" anchor_x="4" anchor_y="3" frames="2" frame_ms="80"/>
  <sprite id="splinter" x="1377" y="380" width="10" height="10" anchor_x="5" anchor_y="5" frames="32" frame_ms="100"/>
  <sprite id="corpse_light" x="1697" y="380" width="9" height="18" anchor_x="5" anchor_y="11" frames="4" frame_ms="90"/>
  <sprite id="pistol" x="1733" y="380" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held" x="0" y="406" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying" x="1088" y="406" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun" x="1376" y="406" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held" x="0" y="440" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying" x="1472" y="440" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun" x="0" y="486" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held" x="20" y="486" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying" x="0" y="532" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="skipper" x="320" y="532" width="20" height="11" anchor_x="10" anchor_y="11"/>
  <sprite id="skipper.held" x="340" y="532" width="38" height="38" anchor_x="19" anchor_y="19" frames="32" frame_ms="100"/>
  <sprite id="skipper.lying" x="0" y="570" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="wisp_lantern" x="352" y="570" width="11" height="16" anchor_x="5" anchor_y="16"/>
  <sprite id="wisp_lantern.held" x="363" y="570" width="36" height="37" anchor_x="18" anchor_y="18" frames="32" frame_ms="100"/>
  <sprite id="wisp_lantern.lying" x="0" y="607" width="18" height="17" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="crossbow" x="288" y="607" width="20" height="15" anchor_x="10" anchor_y="15"/>
  <sprite id="crossbow.held" x="308" y="607" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="crossbow.lying" x="0" y="653" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="censer" x="320" y="653" width="13" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="censer.held" x="0" y="673" width="56" height="56" anchor_x="28" anchor_y="28" frames="32" frame_ms="100"/>
  <sprite id="censer.lying" x="0" y="729" width="16" height="16" anchor_x="8" anchor_y="8" frames="16" frame_ms="100"/>
  <sprite id="mortar" x="256" y="729" width="21" height="11" anchor_x="11" anchor_y="11"/>
  <sprite id="mortar.held" x="277" y="729" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="mortar.lying" x="0" y="775" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
</sprites>
