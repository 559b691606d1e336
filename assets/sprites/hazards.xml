<!-- Written by tools/make-art. -->
<sprites image="hazards.png">
  <sprite id="spikes.idle" x="0" y="0" width="16" height="16" anchor_x="8" anchor_y="8"/>
  <sprite id="spikes.warn" x="16" y="0" width="16" height="16" anchor_x="8" anchor_y="8" frames="2" frame_ms="90"/>
  <sprite id="spikes.active" x="48" y="0" width="16" height="21" anchor_x="8" anchor_y="13" frames="3" frame_ms="50" loops="false"/>
  <sprite id="vent.idle" x="96" y="0" width="16" height="16" anchor_x="8" anchor_y="8"/>
  <sprite id="vent.warn" x="112" y="0" width="16" height="20" anchor_x="8" anchor_y="12" frames="2" frame_ms="90"/>
  <sprite id="vent.active" x="144" y="0" width="14" height="31" anchor_x="7" anchor_y="31" frames="4" frame_ms="70"/>
  <sprite id="blade" x="200" y="0" width="28" height="34" anchor_x="14" anchor_y="28"/>
  <sprite id="blade.post" x="228" y="0" width="8" height="52" anchor_x="4" anchor_y="52"/>
  <sprite id="blade.beam" x="236" y="0" width="16" height="6" anchor_x="0" anchor_y="0"/>
  <sprite id="pit" x="252" y="0" width="57" height="57" anchor_x="0" anchor_y="0"/>
  <sprite id="oil.slick" x="309" y="0" width="52" height="30" anchor_x="26" anchor_y="15"/>
</sprites>
