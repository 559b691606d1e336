<!-- Written by tools/make-art. -->
<sprites image="chapel.png">
  <sprite id="geyser.idle" x="0" y="0" width="14" height="14" anchor_x="7" anchor_y="7"/>
  <sprite id="geyser.warn" x="14" y="0" width="14" height="20" anchor_x="7" anchor_y="13" frames="2" frame_ms="90"/>
  <sprite id="geyser.active" x="42" y="0" width="21" height="41" anchor_x="11" anchor_y="40" frames="4" frame_ms="70"/>
  <sprite id="deep_water" x="126" y="0" width="57" height="57" anchor_x="0" anchor_y="0"/>
  <sprite id="current_east.idle" x="183" y="0" width="16" height="12" anchor_x="8" anchor_y="6" frames="8" frame_ms="60"/>
  <sprite id="current_north.idle" x="311" y="0" width="12" height="16" anchor_x="6" anchor_y="8" frames="8" frame_ms="60"/>
  <sprite id="current_west.idle" x="0" y="57" width="16" height="12" anchor_x="8" anchor_y="6" frames="8" frame_ms="60"/>
  <sprite id="current_south.idle" x="128" y="57" width="12" height="16" anchor_x="6" anchor_y="8" frames="8" frame_ms="60"/>
  <sprite id="chapel_door.shut" x="224" y="57" width="60" height="62" anchor_x="30" anchor_y="62"/>
  <sprite id="chapel_door.opening" x="0" y="119" width="60" height="62" anchor_x="30" anchor_y="62" frames="5" frame_ms="120" loops="false"/>
  <sprite id="chapel_door.open" x="0" y="181" width="60" height="62" anchor_x="30" anchor_y="62" frames="6" frame_ms="140"/>
</sprites>
