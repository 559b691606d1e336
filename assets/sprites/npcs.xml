<!-- Written by tools/make-art. -->
<sprites image="npcs.png">
  <sprite id="sexton" x="0" y="0" width="29" height="35" anchor_x="9" anchor_y="35" frames="8" frame_ms="260"/>
  <sprite id="sexton.talking" x="232" y="0" width="33" height="35" anchor_x="13" anchor_y="35" frames="6" frame_ms="130"/>
  <sprite id="bone_clerk" x="0" y="35" width="24" height="33" anchor_x="11" anchor_y="32" frames="8" frame_ms="260"/>
  <sprite id="bone_clerk.talking" x="192" y="35" width="24" height="33" anchor_x="11" anchor_y="32" frames="6" frame_ms="130"/>
  <sprite id="nun" x="336" y="35" width="19" height="31" anchor_x="10" anchor_y="34" frames="8" frame_ms="260"/>
  <sprite id="nun.talking" x="0" y="68" width="21" height="31" anchor_x="12" anchor_y="34" frames="6" frame_ms="130"/>
  <sprite id="news" x="126" y="68" width="13" height="10" anchor_x="7" anchor_y="10"/>
</sprites>
