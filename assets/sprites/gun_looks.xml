<!-- Written by tools/make-art. -->
<sprites image="gun_looks.png">
  <sprite id="pistol.gilded" x="0" y="0" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held.gilded" x="17" y="0" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying.gilded" x="1105" y="0" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun.gilded" x="1393" y="0" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held.gilded" x="0" y="34" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying.gilded" x="1472" y="34" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun.gilded" x="0" y="80" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held.gilded" x="20" y="80" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying.gilded" x="0" y="126" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="skipper.gilded" x="320" y="126" width="20" height="11" anchor_x="10" anchor_y="11"/>
  <sprite id="skipper.held.gilded" x="340" y="126" width="38" height="38" anchor_x="19" anchor_y="19" frames="32" frame_ms="100"/>
  <sprite id="skipper.lying.gilded" x="0" y="164" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="wisp_lantern.gilded" x="352" y="164" width="11" height="16" anchor_x="5" anchor_y="16"/>
  <sprite id="wisp_lantern.held.gilded" x="363" y="164" width="36" height="37" anchor_x="18" anchor_y="18" frames="32" frame_ms="100"/>
  <sprite id="wisp_lantern.lying.gilded" x="0" y="201" width="18" height="17" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="crossbow.gilded" x="288" y="201" width="20" height="15" anchor_x="10" anchor_y="15"/>
  <sprite id="crossbow.held.gilded" x="308" y="201" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="crossbow.lying.gilded" x="0" y="247" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="censer.gilded" x="320" y="247" width="13" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="censer.held.gilded" x="0" y="267" width="56" height="56" anchor_x="28" anchor_y="28" frames="32" frame_ms="100"/>
  <sprite id="censer.lying.gilded" x="0" y="323" width="16" height="16" anchor_x="8" anchor_y="8" frames="16" frame_ms="100"/>
  <sprite id="mortar.gilded" x="256" y="323" width="21" height="11" anchor_x="11" anchor_y="11"/>
  <sprite id="mortar.held.gilded" x="277" y="323" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="mortar.lying.gilded" x="0" y="369" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="pistol.rusted" x="352" y="369" width="17" height="10" anchor_x="9" anchor_y="10"/>
  <sprite id="pistol.held.rusted" x="369" y="369" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="pistol.lying.rusted" x="1457" y="369" width="18" height="18" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="shotgun.rusted" x="1745" y="369" width="20" height="9" anchor_x="10" anchor_y="9"/>
  <sprite id="shotgun.held.rusted" x="0" y="403" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="shotgun.lying.rusted" x="1472" y="403" width="20" height="21" anchor_x="10" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="nailgun.rusted" x="0" y="449" width="20" height="12" anchor_x="10" anchor_y="12"/>
  <sprite id="nailgun.held.rusted" x="20" y="449" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="nailgun.lying.rusted" x="0" y="495" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="skipper.rusted" x="320" y="495" width="20" height="11" anchor_x="10" anchor_y="11"/>
  <sprite id="skipper.held.rusted" x="340" y="495" width="38" height="38" anchor_x="19" anchor_y="19" frames="32" frame_ms="100"/>
  <sprite id="skipper.lying.rusted" x="0" y="533" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
  <sprite id="wisp_lantern.rusted" x="352" y="533" width="11" height="16" anchor_x="5" anchor_y="16"/>
  <sprite id="wisp_lantern.held.rusted" x="363" y="533" width="36" height="37" anchor_x="18" anchor_y="18" frames="32" frame_ms="100"/>
  <sprite id="wisp_lantern.lying.rusted" x="0" y="570" width="18" height="17" anchor_x="9" anchor_y="9" frames="16" frame_ms="100"/>
  <sprite id="crossbow.rusted" x="288" y="570" width="20" height="15" anchor_x="10" anchor_y="15"/>
  <sprite id="crossbow.held.rusted" x="308" y="570" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="crossbow.lying.rusted" x="0" y="616" width="20" height="20" anchor_x="10" anchor_y="10" frames="16" frame_ms="100"/>
  <sprite id="censer.rusted" x="320" y="616" width="13" height="16" anchor_x="6" anchor_y="16"/>
  <sprite id="censer.held.rusted" x="0" y="636" width="56" height="56" anchor_x="28" anchor_y="28" frames="32" frame_ms="100"/>
  <sprite id="censer.lying.rusted" x="0" y="692" width="16" height="16" anchor_x="8" anchor_y="8" frames="16" frame_ms="100"/>
  <sprite id="mortar.rusted" x="256" y="692" width="21" height="11" anchor_x="11" anchor_y="11"/>
  <sprite id="mortar.held.rusted" x="277" y="692" width="46" height="46" anchor_x="23" anchor_y="23" frames="32" frame_ms="100"/>
  <sprite id="mortar.lying.rusted" x="0" y="738" width="22" height="22" anchor_x="11" anchor_y="11" frames="16" frame_ms="100"/>
</sprites>
