<!-- Written by tools/make-art. -->
<sprites image="npcs.png">
  <sprite id="sexton" x="0" y="0" width="30" height="35" anchor_x="10" anchor_y="35" frames="8" frame_ms="260"/>
  <sprite id="sexton.talking" x="240" y="0" width="32" height="35" anchor_x="12" anchor_y="35" frames="6" frame_ms="130"/>
  <sprite id="bone_clerk" x="0" y="35" width="25" height="34" anchor_x="11" anchor_y="33" frames="8" frame_ms="260"/>
  <sprite id="bone_clerk.talking" x="200" y="35" width="25" height="34" anchor_x="11" anchor_y="33" frames="6" frame_ms="130"/>
  <sprite id="nun" x="350" y="35" width="19" height="31" anchor_x="10" anchor_y="34" frames="8" frame_ms="260"/>
  <sprite id="nun.talking" x="0" y="69" width="19" height="31" anchor_x="10" anchor_y="34" frames="6" frame_ms="130"/>
  <sprite id="news" x="114" y="69" width="13" height="10" anchor_x="7" anchor_y="10"/>
</sprites>
