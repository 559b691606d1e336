<!-- Written by tools/make-art. -->
<sprites image="gear.png">
  <sprite id="shovel.held" x="0" y="0" width="52" height="52" anchor_x="26" anchor_y="26" frames="32" frame_ms="100"/>
  <sprite id="lodestone.held" x="0" y="52" width="32" height="32" anchor_x="16" anchor_y="16" frames="32" frame_ms="100"/>
  <sprite id="spear.flying" x="0" y="84" width="28" height="28" anchor_x="14" anchor_y="14" frames="32" frame_ms="100"/>
  <sprite id="smear0" x="0" y="112" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear1" x="0" y="180" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear2" x="0" y="248" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="muzzle0" x="0" y="316" width="38" height="38" anchor_x="19" anchor_y="19" frames="16" frame_ms="100"/>
  <sprite id="muzzle1" x="608" y="316" width="34" height="34" anchor_x="17" anchor_y="17" frames="16" frame_ms="100"/>
  <sprite id="bullet" x="0" y="354" width="28" height="28" anchor_x="14" anchor_y="14" frames="32" frame_ms="100"/>
  <sprite id="pellet" x="896" y="354" width="8" height="8" anchor_x="4" anchor_y="4" frames="16" frame_ms="100"/>
  <sprite id="nail" x="1024" y="354" width="12" height="12" anchor_x="6" anchor_y="6" frames="16" frame_ms="100"/>
  <sprite id="hex_bolt" x="0" y="382" width="30" height="30" anchor_x="15" anchor_y="15" frames="16" frame_ms="100"/>
  <sprite id="pistol" x="480" y="382" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held" x="497" y="382" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying" x="0" y="416" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun" x="288" y="416" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held" x="0" y="434" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying" x="0" y="480" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun" x="320" y="480" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held" x="0" y="501" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying" x="0" y="547" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
</sprites>
