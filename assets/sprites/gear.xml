<!-- Written by tools/make-art. -->
<sprites image="gear.png">
  <sprite id="pistol.held" x="0" y="0" width="34" height="34" anchor_x="17" anchor_y="17" frames="32" frame_ms="100"/>
  <sprite id="shovel.held" x="0" y="34" width="52" height="52" anchor_x="26" anchor_y="26" frames="32" frame_ms="100"/>
  <sprite id="lodestone.held" x="0" y="86" width="32" height="32" anchor_x="16" anchor_y="16" frames="32" frame_ms="100"/>
  <sprite id="smear0" x="0" y="118" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear1" x="0" y="186" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="smear2" x="0" y="254" width="68" height="68" anchor_x="34" anchor_y="34" frames="16" frame_ms="100"/>
  <sprite id="muzzle0" x="0" y="322" width="38" height="38" anchor_x="19" anchor_y="19" frames="16" frame_ms="100"/>
  <sprite id="muzzle1" x="608" y="322" width="34" height="34" anchor_x="17" anchor_y="17" frames="16" frame_ms="100"/>
  <sprite id="bullet" x="0" y="360" width="28" height="28" anchor_x="14" anchor_y="14" frames="32" frame_ms="100"/>
  <sprite id="hex_bolt" x="896" y="360" width="30" height="30" anchor_x="15" anchor_y="15" frames="16" frame_ms="100"/>
</sprites>
