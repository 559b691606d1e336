<!-- Written by tools/make-art. -->
<sprites image="hud.png">
  <sprite id="heart.full" x="0" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.three_quarters" x="13" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.half" x="26" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.quarter" x="39" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="heart.empty" x="52" y="0" width="13" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="shield.full" x="65" y="0" width="11" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="shield.half" x="76" y="0" width="11" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="shell" x="87" y="0" width="4" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="shell.spent" x="91" y="0" width="4" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="star" x="95" y="0" width="5" height="5" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.a" x="100" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.b" x="109" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.x" x="118" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.y" x="127" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.lb" x="136" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.rb" x="149" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.lt" x="162" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.rt" x="173" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.ls" x="184" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.rs" x="195" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.r3" x="206" y="0" width="13" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.dpad" x="219" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.back" x="228" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="pad.start" x="239" y="0" width="11" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="sun" x="250" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="round" x="259" y="0" width="3" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="round.spent" x="262" y="0" width="3" height="8" anchor_x="0" anchor_y="0"/>
  <sprite id="skull_small" x="265" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="moon" x="274" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="gate_small" x="283" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.left" x="292" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.right" x="299" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.move" x="306" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="mouse.wheel" x="313" y="0" width="7" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="cursor" x="320" y="0" width="9" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="slider.knob" x="329" y="0" width="5" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="panel" x="334" y="0" width="12" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="key" x="346" y="0" width="9" height="9" anchor_x="0" anchor_y="0"/>
  <sprite id="panel.gold" x="355" y="0" width="12" height="12" anchor_x="0" anchor_y="0"/>
  <sprite id="reticle" x="367" y="0" width="11" height="11" anchor_x="5" anchor_y="5"/>
  <sprite id="arrow" x="0" y="12" width="12" height="12" anchor_x="6" anchor_y="6" frames="16" frame_ms="100"/>
  <sprite id="logo" x="192" y="12" width="220" height="68" anchor_x="110" anchor_y="33"/>
</sprites>
