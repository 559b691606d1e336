<!-- Written by tools/make-art. -->
<sprites image="market.png">
  <sprite id="stall" x="0" y="0" width="22" height="16" anchor_x="11" anchor_y="16"/>
  <sprite id="stall.relic" x="22" y="0" width="30" height="24" anchor_x="15" anchor_y="24" frames="4" frame_ms="130"/>
  <sprite id="stall.unlock" x="142" y="0" width="26" height="17" anchor_x="13" anchor_y="17"/>
  <sprite id="stall.reroll" x="168" y="0" width="24" height="25" anchor_x="12" anchor_y="25" frames="12" frame_ms="90"/>
  <sprite id="trader" x="0" y="25" width="33" height="36" anchor_x="16" anchor_y="36" frames="8" frame_ms="240"/>
  <sprite id="tombstone" x="264" y="25" width="20" height="23" anchor_x="10" anchor_y="23"/>
</sprites>
