<!-- Written by tools/make-art. -->
<sprites image="gun_looks.png">
  <sprite id="pistol.gilded" x="0" y="0" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held.gilded" x="17" y="0" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying.gilded" x="1105" y="0" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun.gilded" x="1393" y="0" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held.gilded" x="0" y="34" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying.gilded" x="0" y="80" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun.gilded" x="320" y="80" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held.gilded" x="0" y="101" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying.gilded" x="0" y="147" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="pistol.rusted" x="320" y="147" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held.rusted" x="337" y="147" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying.rusted" x="0" y="181" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun.rusted" x="288" y="181" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held.rusted" x="0" y="199" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying.rusted" x="0" y="245" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun.rusted" x="320" y="245" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held.rusted" x="0" y="266" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying.rusted" x="0" y="312" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
</sprites>
