<!-- Written by tools/make-art. -->
<sprites image="graves.png">
  <sprite id="grave.intact" x="0" y="0" width="25" height="30" anchor_x="13" anchor_y="15"/>
  <sprite id="grave.digging" x="25" y="0" width="42" height="30" anchor_x="20" anchor_y="15" frames="3" frame_ms="500" loops="false"/>
  <sprite id="grave.open" x="151" y="0" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave.filled" x="192" y="0" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave.stone" x="233" y="0" width="15" height="17" anchor_x="8" anchor_y="17"/>
  <sprite id="grave_catacombs.intact" x="248" y="0" width="26" height="30" anchor_x="13" anchor_y="15"/>
  <sprite id="grave_catacombs.digging" x="274" y="0" width="42" height="30" anchor_x="20" anchor_y="15" frames="3" frame_ms="500" loops="false"/>
  <sprite id="grave_catacombs.open" x="400" y="0" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave_catacombs.filled" x="441" y="0" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave_catacombs.stone" x="482" y="0" width="19" height="17" anchor_x="10" anchor_y="17"/>
  <sprite id="grave_chapel.intact" x="0" y="34" width="24" height="30" anchor_x="12" anchor_y="15"/>
  <sprite id="grave_chapel.digging" x="24" y="34" width="42" height="30" anchor_x="20" anchor_y="15" frames="3" frame_ms="500" loops="false"/>
  <sprite id="grave_chapel.open" x="150" y="34" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave_chapel.filled" x="191" y="34" width="41" height="34" anchor_x="19" anchor_y="17"/>
  <sprite id="grave_chapel.stone" x="232" y="34" width="19" height="17" anchor_x="10" anchor_y="17"/>
  <sprite id="earth" x="251" y="34" width="8" height="8" anchor_x="4" anchor_y="4" frames="5" frame_ms="100"/>
</sprites>
