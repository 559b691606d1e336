<!-- Written by tools/make-art. -->
<sprites image="hud.png">
  <sprite id="heart.full" x="0" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.three_quarters" x="13" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.half" x="26" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.quarter" x="39" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.empty" x="52" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="sun" x="65" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="round" x="74" y="0" width="3" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="round.spent" x="77" y="0" width="3" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="skull_small" x="80" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="moon" x="89" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="gate_small" x="98" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.left" x="107" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.right" x="114" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.move" x="121" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="panel" x="128" y="0" width="12" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="key" x="140" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="panel.gold" x="149" y="0" width="12" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="reticle" x="161" y="0" width="11" height="11" anchor_x="5" anchor_y="5"/>
  <sprite id="arrow" x="172" y="0" width="12" height="12" anchor_x="6" anchor_y="6" frames="16" frame_ms="100"/>
  <sprite id="logo" x="0" y="12" width="220" height="68" anchor_x="110" anchor_y="33"/>
</sprites>
